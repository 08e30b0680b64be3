import * as z from 'zod';
import { areas } from './check.ts';

const text = z.string().nullable();

export const checkResult = z.object({
  name: z.string(),
  area: z.enum(areas),
  status: z.enum(['passed', 'failed', 'skipped']),
  /** What it saw, what broke, or why it was not made. */
  message: z.string(),
  hint: text,
  warnings: z.array(z.string()),
  /** The failed check that kept it from being made. */
  blockedBy: text,
  durationMs: z.number(),
});
export type CheckResult = z.output<typeof checkResult>;

export const smokeReport = z.object({
  ok: z.boolean(),
  target: z.string(),
  version: text,
  buildId: text,
  environment: text,
  startedAt: z.string(),
  durationMs: z.number(),
  passed: z.number(),
  failed: z.number(),
  skipped: z.number(),
  checks: z.array(checkResult),
});
export type SmokeReport = z.output<typeof smokeReport>;
