import packageJson from '../package.json' with { type: 'json' };

/** Filled in by the bundler; absent when the source runs directly. */
declare const BUILD_DATE: string | undefined;
declare const BUILD_ID: string | null | undefined;

export const appName = packageJson.name;
export const appVersion = packageJson.version;
export const oldestNode = packageJson.engines.node.replace('>=', '');
export const appBuildDate = typeof BUILD_DATE === 'string' ? BUILD_DATE : 'unbuilt';
export const appBuildId = typeof BUILD_ID === 'string' ? BUILD_ID : null;
