export const formats = ['table', 'json', 'ndjson', 'csv'] as const;
type Format = (typeof formats)[number];

export interface Globals {
  profile?: string;
  format: Format;
  fields?: string;
  raw?: boolean;
  yes?: boolean;
  noInput?: boolean;
  dryRun?: boolean;
  as?: string;
  allowHttp?: boolean;
  timeout?: string;
  quiet?: boolean;
  debug?: boolean;
}

/** Every command takes these, before or after its name. */
export const globalFlags = {
  '--profile <PROFILE>': 'The environment: an embedded workspace or a service',
  '--format <FORMAT>': 'table (the default), json, ndjson or csv',
  '--json': 'Short for --format json',
  '--fields <a,b.c>': 'Only these columns or JSON fields',
  '--raw': 'In CSV, leave text that looks like a formula as it is',
  '-y, --yes': 'Confirm without being asked',
  '--no-input': 'Never prompt',
  '--dry-run': 'Report what a write would do, and change nothing',
  '--as <USER>': "In an embedded workspace, act with that user's rights",
  '--allow-http': 'Allow plain HTTP to a host other than this one',
  '--timeout <SECONDS>': 'How long a service may stay silent; 60 by default',
  '-q, --quiet': 'Only results, warnings and errors',
  '--debug': 'Show each request with its timing',
};

/** No format and no fields were asked for, so a command may answer in sentences or with a drawing. */
export const isForPerson = ({ format, fields }: Globals): boolean => format === 'table' && fields === undefined;

/** Read from the raw words, so that even a command line that cannot be parsed gets its error as JSON. */
export function wantsJson(argv: readonly string[]): boolean {
  return argv
    .slice(0, argv.includes('--') ? argv.indexOf('--') : undefined)
    .some(
      (word, index) =>
        /^--(json|format=(nd)?json)$/.test(word) || (argv[index - 1] === '--format' && /^(nd)?json$/.test(word)),
    );
}
