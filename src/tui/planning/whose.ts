import type { Api } from '../../api/client.ts';
import { can } from '../../domain/access/rights.ts';
import { startingRegion } from '../../domain/access/scope.ts';
import * as field from '../../domain/field-kinds.ts';
import { regionName } from '../../domain/master-data/regions.ts';
import { isTooMany, mostOrders } from '../../domain/planning/period.ts';
import { counted } from '../../domain/text.ts';
import type { Candidate } from '../../resources/pickers.ts';
import { firstFew } from '../../resources/view.ts';
import { regionText } from '../components/header.ts';
import { failureLines } from '../components/list.ts';
import { listOf } from '../form/fields.ts';
import { formDialog } from '../form/layers.tsx';
import { type ActionName, bindings, keyOf } from '../keys.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { ranked } from '../text/match.ts';
import { errorText } from '../text/messages.ts';
import { bold, type Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';

/** A provider by its plant, or a person by their email. */
type Named = Candidate & { word: string };

/** Whose work is shown. An empty list asks for nobody in particular. */
export interface Whose {
  providers: Named[];
  applicators: Named[];
}
export const everyone: Whose = { providers: [], applicators: [] };

const isFiltered = ({ providers, applicators }: Whose): boolean => providers.length + applicators.length > 0;
const wordsOf = (named: Named[]): string[] => named.map(({ word }) => word);

function named(label: string, word: string): Named {
  return { label, word, reference: word };
}

function matching(text: string, all: Named[]): Named[] {
  return ranked(text, all, ({ label, word }) => [label, word], 4);
}

/** As on the command line, whoever is named is shown in every region. */
export function filterOf(shell: Shell, whose: Whose): NonNullable<Parameters<Api['planning']['users']>[0]> {
  const region = isFiltered(whose) ? 'all' : shell.state.region;
  return { providers: wordsOf(whose.providers), applicators: wordsOf(whose.applicators), region };
}

export function providersOf(shell: Shell, whose: Whose): ReturnType<Api['planning']['providers']> {
  const { providers, region } = filterOf(shell, { ...whose, applicators: [] });
  return shell.session.api.planning.providers({ providers, region });
}

export function flagsOfWhose(shell: Shell, whose: Whose): string[] {
  const { region } = shell.state;
  const isUsual = isFiltered(whose) || region === startingRegion(shell.session.account);
  return [
    ...wordsOf(whose.providers).flatMap((word) => ['--provider', word]),
    ...wordsOf(whose.applicators).flatMap((word) => ['--applicator', word]),
    ...(isUsual ? [] : ['--region', region === 'all' ? region : regionName(region)]),
  ];
}

export function whoseText(shell: Shell, whose: Whose): string | false {
  const labels = [...whose.providers, ...whose.applicators].map(({ label }) => label);
  if (labels.length > 0) return firstFew(labels, 2);
  return can(shell.session.account.role, 'menu.region') && regionText(shell.state.region);
}

export function filterDialog(shell: Shell, whose: Whose, chosen: (whose: Whose) => Promise<void>): Dialog {
  const { planning } = shell.session.api;
  const held = (): Whose => {
    const { providers, applicators } = dialog.form.model.values;
    return { providers: listOf(providers) as Named[], applicators: listOf(applicators) as Named[] };
  };
  async function providers(text: string): Promise<Named[]> {
    const all = await providersOf(shell, everyone);
    return matching(
      text,
      all.map(({ name, plant }) => named(`${name} (${plant})`, plant)),
    );
  }
  async function applicators(text: string): Promise<Named[]> {
    const all = await planning.users(filterOf(shell, { ...held(), applicators: [] }));
    return matching(
      text,
      all.map(({ name, username }) => named(name, username)),
    );
  }
  const several = (label: string) => field.many(field.reference({ label, help: 'all of them, if empty' }));
  const fields = {
    providers: { ...several('Providers'), pick: providers },
    applicators: { ...several('Applicators'), pick: applicators },
  };
  const dialog = formDialog(shell, {
    title: 'Whose work?',
    sections: [{ fields }],
    values: { ...whose },
    verb: 'show',
    disposable: true,
    send: held,
    sent: chosen,
  });
  return dialog;
}

const notLoaded =
  'An error occurred when loading necessary data. Please, try again in a few moments or contact the system administrator.';

/** Why nothing is shown. If there is too much, `narrowing` are the ways to ask for less. */
export function troubleLines(error: unknown, narrowing: ActionName[], width: number): Spans[] {
  if (!isTooMany(error)) return failureLines(`${notLoaded}\n${errorText(error)}`, width);
  return [[], ...tooManyLines(narrowing, width)];
}

export function tooManyLines(narrowing: ActionName[], width: number): Spans[] {
  return [
    ...paragraph(`These days hold more than ${counted(mostOrders, 'order')}: too many to show at once.`, width, {
      tone: 'warning',
    }),
    [],
    [bold('Narrow it')],
    ...narrowing.map(
      (name): Spans => [{ text: `  ${keyOf(name)}  `, tone: 'active', bold: true }, { text: bindings[name].help }],
    ),
  ];
}
