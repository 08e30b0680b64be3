import { asPlannerError, PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { readFields } from '../../domain/fields.ts';
import { type ImportKind, sourcesOf, takesMany } from '../../domain/imports/kinds.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import { optionsOf } from '../../importing/send.ts';
import { columnsText } from '../../resources/imports.ts';
import type { Line } from '../../resources/view.ts';
import { detailLines } from '../components/details.ts';
import { flagsOf } from '../form/command.ts';
import { type FormField, type FormSection, isBlank, listOf, type Revision, type Values } from '../form/fields.ts';
import { formScreen } from '../form/layers.tsx';
import { keyOf } from '../keys.ts';
import type { Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { errorText } from '../text/messages.ts';
import { paragraph } from '../text/wrap.ts';
import { type Chosen, chosenFiles, fileChecks } from './chosen-files.ts';
import { startPreview } from './preview.ts';
import { templateDialog } from './save.ts';
import { kindText, withoutFlags } from './wording.ts';

const nothing: Chosen = { files: [], warnings: [] };

function filesField(kind: ImportKind): FormField {
  const help = `xlsx, CSV or tab text${takesMany(kind) ? ', or their folder' : ''}. ${keyOf('saveTemplate')} saves a template`;
  const path = field.text({ label: 'File', required: true, max: 4096, help });
  if (!takesMany(kind)) return { ...path, editor: 'file' };
  return { ...field.many(path), editor: 'file', folders: true, label: 'Files', help };
}

export function importForm(shell: Shell, kind: ImportKind): Screen {
  const fields = optionsOf(kind);
  const pathsOf = (input: Values): string[] => listOf(input.paths).map(String);
  const optionsIn = ({ paths: _, ...input }: Values): ImportOptions => readFields(fields, input).values;
  const sectionsWith = (checks: Line[]): FormSection[] => [
    { fields: { paths: filesField(kind) }, lines: (width) => detailLines([{ lines: checks }], width) },
    { title: 'Options', fields },
  ];

  async function revise(input: Values): Promise<Revision> {
    const options = optionsIn(input);
    try {
      return { sections: sectionsWith(fileChecks(kind, await chosenFiles(kind, pathsOf(input), options), options)) };
    } catch (error) {
      return { sections: sectionsWith([{ label: '✗', text: withoutFlags(errorText(error)), tone: 'bad' }]) };
    }
  }

  function backToForm(problem?: string): void {
    shell.notify(undefined);
    shell.open(screen);
    screen.form.model.showProblem(problem);
  }

  const screen = formScreen(shell, {
    title: `Import ${kindText(kind)}`,
    verb: 'preview',
    disposable: true,
    sections: sectionsWith(fileChecks(kind, nothing, {})),
    revise,
    actions: () => ({ saveTemplate: () => shell.showDialog(templateDialog(shell, kind)) }),
    aside: ({ width }) => ({
      title: 'Columns',
      lines: paragraph(Object.values(sourcesOf(kind)).map(columnsText).join('\n\n'), width),
    }),
    async send(input) {
      const given = Object.keys(fields).filter((key) => !isBlank(input[key]) && input[key] !== false);
      const options = optionsIn(Object.fromEntries(given.map((key) => [key, input[key]])));
      const { files } = await chosenFiles(kind, pathsOf(input), options).catch((error: unknown) => {
        // Its hint stands under the field already.
        throw new PlannerError('invalid', asPlannerError(error).message);
      });
      return { files, options, words: ['imports', kind, ...pathsOf(input), ...(flagsOf(fields, input, given) ?? [])] };
    },
    sent: (asked) => startPreview(shell, { ...asked, kind, backToForm }),
  });
  return screen;
}
