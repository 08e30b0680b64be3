import { extname, join, resolve } from 'node:path';
import type { Download } from '../../api/route.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { shownName } from '../../domain/orders/files.ts';
import { anyOf, counted } from '../../domain/text.ts';
import { saveFile } from '../../files/save-file.ts';
import { stoppable } from '../../files/stoppable.ts';
import { sizeText } from '../../resources/order-files.ts';
import { joinText } from '../../resources/view.ts';
import { processing } from '../components/progress.ts';
import type { FormField, FormFields, Values } from '../form/fields.ts';
import { formDialog } from '../form/layers.tsx';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { muted } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { confirmDialog } from './confirm.ts';
import { statOf, typedPath } from './file-picker/listing.ts';

export interface Saving<Format extends string> {
  title: string;
  /** What will be in the file. */
  intro?: string;
  /** The name to propose. It may be the service's: only a plain name is taken from it. */
  name: string;
  /** The endings that the file may have. The one that it has is the format; the first is added to a name with none. */
  formats?: readonly Format[];
  /** Asked after the path. */
  fields?: FormFields;
  values?: Values;
  download(input: Values, format: Format): Promise<Download>;
  /** What comes before the path on the status line, such as "Export generated successfully". */
  done?: string;
  /** What the download's `count` counts. */
  noun?: [one: string, many: string];
  /** Said with the outcome. */
  warning?: string;
  /** The words of the command that does the same. */
  command?(path: string, values: Values): string[] | undefined;
}

interface Place<Format> {
  path: string;
  format: Format;
  exists: boolean;
  input: Values;
}

function placeOf<Format extends string>(
  { name, formats }: Saving<Format>,
  { path: text, ...input }: Values,
): Place<Format> {
  const typed = typedPath(String(text).trim());
  const given = resolve(typed.folder, typed.name);
  const file = !typed.name || statOf(given)?.isDirectory() ? join(given, shownName(name)) : given;
  const path = formats && !extname(file) ? `${file}.${formats[0]}` : file;
  const format = extname(path).slice(1).toLowerCase() as Format;
  if (formats && !formats.includes(format)) {
    const message = `Must end in ${anyOf(formats.map((each) => `.${each}`))}.`;
    refuseIfAny('The file was not saved.', [{ field: 'path', message }]);
  }
  return { path, format, exists: statOf(path)?.isFile() ?? false, input };
}

/** Saves the file of any route. After a failure, a stop or a "no", the form is back with what was typed. */
export function saveDialog<Format extends string = string>(shell: Shell, saving: Saving<Format>): Dialog {
  const { title, intro, formats, noun } = saving;
  const help = formats && formats.length > 1 ? `its ending, ${anyOf(formats)}, picks the format` : undefined;
  const path: FormField = { ...field.text({ label: 'Save as', required: true, max: 4096, help }), editor: 'path' };

  async function write(place: Place<Format>): Promise<void> {
    const stopper = new AbortController();
    const bytes = shell.value(0);
    const progress: Dialog = {
      title: processing,
      actions: () => ({ back: () => stopper.abort() }),
      labels: () => ({ back: 'stop' }),
      lines: (room) => [...paragraph(place.path, room.width), [muted(bytes.state ? sizeText(bytes.state) : ' ')]],
    };
    const read = (count: number): void => (shell.host.work.ended ? stopper.abort() : bytes.dispatch(count));
    shell.showDialog(progress);
    try {
      const fetch = (): Promise<Download> =>
        stoppable(saving.download(place.input, place.format), stopper.signal, read);
      const { count } = await saveFile(place.path, fetch);
      shell.close(progress);
      const text = `${saving.done ?? 'Saved'}: ${joinText(' in ', noun && counted(count, ...noun), place.path)}`;
      shell.done(text, saving.command?.(place.path, model.values), saving.warning ? [saving.warning] : []);
    } catch (error) {
      shell.close(progress);
      shell.dropTypedAhead();
      shell.showDialog(dialog);
      if (stopper.signal.aborted) model.showProblem('You stopped it. Nothing was saved.');
      else model.showRefusal(error);
    }
  }

  /** Not awaited, so that Esc does not wait its turn behind the download. */
  const start = (place: Place<Format>): void => void shell.host.work.track(write(place));

  function askToReplace(place: Place<Format>): void {
    shell.dropTypedAhead();
    shell.showDialog(dialog);
    function confirm(): void {
      shell.close(dialog);
      start(place);
    }
    shell.showDialog(confirmDialog(shell, { title: 'Replace the file?', text: `${place.path} exists.`, confirm }));
  }

  const dialog = formDialog(shell, {
    title,
    intro: (width) => paragraph(intro, width),
    disposable: true,
    sections: [{ fields: { path: { ...path, submits: true }, ...saving.fields } }],
    values: { ...saving.values, path: shownName(saving.name) },
    send: (input) => placeOf(saving, input),
    sent: (place) => (place.exists ? askToReplace(place) : start(place)),
  });
  const { model } = dialog.form;
  return dialog;
}
