import { PlannerError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import { fold } from '../text.ts';

export const archiveMessages = {
  noProvider: 'At least one Provider must be selected',
  noName: 'Archive name is empty',
  noFilter: 'Please, select at least one field to make search.',
  providersFailed: 'Error during retreiving Providers',
  soldTosFailed: 'Error during retreiving Sold To',
};

export const archiveName = field.text({ label: 'Archive name', max: 60, placeholder: 'NAME' });

export const isBlankName = (name: string | null | undefined): boolean => fold(name ?? '') === '';

/** An order counts by its application day, else by the day that it was completed. With neither, it is before no day. */
export function isBefore(
  { applicationDay, completedDay }: Record<'applicationDay' | 'completedDay', string | null>,
  before: string | null | undefined,
): boolean {
  const day = applicationDay ?? completedDay;
  return !before || (day !== null && day < before);
}

export const inArchive = (archive: string): string => `in the archive "${archive}"`;

const shellWord = (name: string): string => (/^[\w.-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`);

export function restoreHint(archive: string, number: number): string {
  return `To change it, an admin first runs "planner archives restore ${shellWord(archive)} --order ${number}".`;
}

/** For whoever looks for an archived order among the live ones. */
export function archivedError(number: number, archive: string): PlannerError {
  const show = `planner archives show ${shellWord(archive)} ${number}`;
  return new PlannerError('not_found', `Order ${number} is ${inArchive(archive)}.`, {
    errorCode: 'archived',
    hint: `"${show}" reads it. ${restoreHint(archive, number)}`,
  });
}

export const moveInterruption = {
  code: 'failed',
  message: 'The service stopped while it moved the orders, so none was moved.',
  hint: 'Run the command again.',
} as const;
