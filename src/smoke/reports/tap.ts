import { safeJson } from '../../terminal/text.ts';
import type { CheckResult, SmokeReport } from '../result.ts';

function testPoint({ name, status, message, hint, warnings, durationMs }: CheckResult, index: number): string[] {
  const point = `${status === 'failed' ? 'not ok' : 'ok'} ${index + 1} - ${name}`;
  if (status === 'skipped') return [`${point} # SKIP ${message}`];
  // JSON is YAML too, and takes any text.
  const details = Object.entries({ message, hint, warning: warnings.join(' ') || null, duration_ms: durationMs })
    .filter(([, value]) => value !== null)
    .map(([key, value]) => `  ${key}: ${safeJson(value)}`);
  return [point, '  ---', ...details, '  ...'];
}

export function tapLines({ checks }: SmokeReport): string[] {
  return ['TAP version 13', `1..${checks.length}`, ...checks.flatMap(testPoint)];
}
