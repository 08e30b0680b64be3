import { PlannerError, systemCode } from '../domain/errors.ts';

export function refusal(message: string, hint: string, cause?: unknown): PlannerError {
  return new PlannerError('invalid', message, { hint, cause });
}

export function damaged(name: string, reason: string, cause?: unknown): PlannerError {
  const hint = 'Download or export it again, or open it in a spreadsheet program and save it as .xlsx.';
  return refusal(`${name} is damaged: ${reason}`, hint, cause);
}

const saveAgain = 'Open it in a spreadsheet program and save it as an Excel Workbook (.xlsx) or as CSV.';

export function unsupported(name: string, format: string, hint = saveAgain): PlannerError {
  return refusal(`${name} is ${format}, which cannot be read`, hint);
}

/** Whatever the system or a library threw while reading, as a refusal. `reason` is what a library's error means. */
export function unreadable(name: string, error: unknown, reason: string): PlannerError {
  if (error instanceof PlannerError) return error;
  const code = systemCode(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') return refusal(`${name} does not exist`, 'Check the path.', error);
  if (code === 'EACCES' || code === 'EPERM') {
    return refusal(`${name} cannot be read: permission denied`, 'Give your user the right to read it.', error);
  }
  if (error instanceof Error && 'syscall' in error) {
    return refusal(`${name} cannot be read (${code})`, 'Close any program that has it open, and try again.', error);
  }
  return damaged(name, reason, error);
}
