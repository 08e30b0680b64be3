import { PlannerError, systemCode } from '../domain/errors.ts';

const denied = ['you lack the permission', 'Check its owner and mode, or choose another place.'];
const full = ['the disk is full', 'Free some space and try again.'];
const causes: Record<string, string[]> = {
  ENOENT: ['there is no such file or folder', 'Check the path, and which folder you are in.'],
  ENOTDIR: ['a part of the path is not a folder', 'Check the path.'],
  EISDIR: ['it is a folder', 'Name a file.'],
  ENAMETOOLONG: ['its name is too long', 'Choose a shorter one.'],
  ENOSPC: full,
  EDQUOT: full,
  EFBIG: ['it would be larger than a file may be there', 'Choose another disk, or raise the limit.'],
  EBUSY: ['another program has it open', 'Close it there and try again.'],
  EACCES: denied,
  EPERM: denied,
  EROFS: denied,
};

export const isDiskFull = (error: unknown): boolean => causes[systemCode(error) ?? ''] === full;

/** Puts the system's refusal of one of the user's files into words. Any other error is given back as it is. */
export function fileError(error: unknown, action: 'read' | 'write', path: string): unknown {
  const code = error instanceof PlannerError ? undefined : systemCode(error);
  const [cause, hint] = causes[code ?? ''] ?? [];
  if (!cause) return error;
  return new PlannerError(isDiskFull(error) ? 'failed' : 'invalid', `Cannot ${action} ${path}: ${cause}.`, {
    hint,
    cause: error,
  });
}
