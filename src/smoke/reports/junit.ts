import { safeText } from '../../terminal/text.ts';
import type { CheckResult, SmokeReport } from '../result.ts';

/** XML cannot hold most control characters, even as references, so they are spelled out. */
function escaped(text: string): string {
  return safeText(text.toWellFormed())
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, attributes: Record<string, string | number>, inner: string[] | string = []): string[] {
  const start = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(String(value))}"`)].join(
    ' ',
  );
  if (typeof inner === 'string') return [`<${start}>${escaped(inner)}</${name}>`];
  return inner.length === 0 ? [`<${start}/>`] : [`<${start}>`, ...inner.map((line) => `  ${line}`), `</${name}>`];
}

const seconds = (ms: number): string => (ms / 1000).toFixed(3);

function testCase({ name, area, status, message, hint, warnings, durationMs }: CheckResult): string[] {
  const said = [...(status === 'passed' ? [message] : []), ...warnings.map((text) => `Warning: ${text}`)];
  return element('testcase', { name, classname: `smoke.${area}`, time: seconds(durationMs) }, [
    ...(status === 'failed' ? element('failure', { message, type: 'failed' }, `${message} ${hint ?? ''}`.trim()) : []),
    ...(status === 'skipped' ? element('skipped', { message }) : []),
    ...(said.length > 0 ? element('system-out', {}, said.join(' ')) : []),
  ]);
}

export function junitOf(report: SmokeReport): string {
  const { checks, failed, skipped, durationMs, startedAt, target, version, buildId, environment } = report;
  const totals = {
    name: 'planner smoke',
    tests: checks.length,
    failures: failed,
    errors: 0,
    time: seconds(durationMs),
  };
  const properties = Object.entries({ target, version, buildId, environment }).flatMap(([name, value]) =>
    value ? element('property', { name, value }) : [],
  );
  const suite = element('testsuite', { ...totals, skipped, timestamp: startedAt.slice(0, 19) }, [
    ...element('properties', {}, properties),
    ...checks.flatMap(testCase),
  ]);
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...element('testsuites', totals, suite), ''].join('\n');
}
