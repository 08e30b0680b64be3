import type { Api } from '../../../api/client.ts';
import { routes } from '../../../api/routes/record-exports.ts';
import type { Right } from '../../../domain/access/rights.ts';
import { type ImportKind, importKinds } from '../../../domain/imports/kinds.ts';
import { kebabCase } from '../../../domain/text.ts';
import { today } from '../../components/calendar.ts';
import { type Saving, saveDialog } from '../../dialogs/save.ts';
import { flagsOf } from '../../form/command.ts';
import { type Values, withoutBlanks } from '../../form/fields.ts';
import { openImport } from '../../imports/open.ts';
import type { Row } from '../../state/list.ts';
import type { ListAction, ListContext } from '../description.ts';
import { filterInput } from '../query.ts';

type Exported = Exclude<keyof Api['recordExports'], `${string}Link`>;
type Format = 'xlsx' | 'csv';

/** What every export of records has in common. */
export function exporting(
  name: Exported,
  noun: [string, string],
): Pick<Saving<Format>, 'title' | 'name' | 'formats' | 'done' | 'noun'> {
  return {
    title: `Export ${noun[1]}`,
    name: `${kebabCase(name)}-${today()}.xlsx`,
    formats: ['xlsx', 'csv'],
    done: 'Export generated successfully',
    noun,
  };
}

/** Exports what the list shows. The filters of `asked` can still be changed in the dialog, and look in every region. */
export function exportAction<Item extends Row>(name: Exported, many: string, asked: string[] = []): ListAction<Item> {
  function onList({ shell, described, values }: ListContext<Item>): void {
    const { filters, noun } = described;
    function wanted({ path: _, ...chosen }: Values): Values {
      const all = withoutBlanks({ ...values, ...chosen });
      return asked.some((key) => key in all && !(key in values)) ? { ...all, region: 'all' } : all;
    }
    const ofAsked = <Value>(all: Record<string, Value>): Record<string, Value> =>
      Object.fromEntries(Object.entries(all).filter(([key]) => asked.includes(key)));
    shell.showDialog(
      saveDialog(shell, {
        ...exporting(name, noun),
        intro: `The ${many} that match the list's filters, on every page.`,
        fields: ofAsked(filters),
        values: ofAsked(values),
        download: (input, format) =>
          shell.session.api.recordExports[name]({ ...filterInput(filters, wanted(input)), format }),
        command(path, chosen) {
          const flags = flagsOf(filters, wanted(chosen), Object.keys(wanted(chosen)));
          return flags && ['exports', kebabCase(name), ...flags, '--out', path];
        },
      }),
    );
  }
  const right = routes[name].policy as Right;
  return { help: `Export ${many}`, right, whenEmpty: `No ${many} to export, the list is empty`, onList };
}

export function importAction<Item extends Row>(kind: ImportKind): ListAction<Item> {
  const { noun, right } = importKinds[kind];
  return { help: `Import ${noun[1]}`, right, writes: true, onList: ({ shell }) => openImport(shell, kind) };
}
