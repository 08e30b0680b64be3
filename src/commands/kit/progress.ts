import type { CallOptions } from '../../api/client.ts';
import { progressText } from '../../domain/imports/progress.ts';
import type { Printer } from '../output/printer.ts';

export function showingProgress<Result>(
  print: Printer,
  label: string,
  send: (options: CallOptions) => Promise<Result>,
): Promise<Result> {
  return print.progress(label, () =>
    send({ notify: (notice) => notice.kind === 'progress' && print.advance(progressText(notice.progress)) }),
  );
}
