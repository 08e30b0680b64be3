import { managerField, seasonField } from '../../../api/routes/order-actions.ts';
import type { Action } from '../../../domain/orders/actions.ts';
import { currentSeason } from '../../../domain/orders/types.ts';
import { type Candidate, candidates } from '../../../resources/pickers.ts';
import { wordOfValue } from '../../form/command.ts';
import type { FormFields, Values } from '../../form/fields.ts';
import { type FormLayerOptions, formDialog } from '../../form/layers.tsx';
import type { Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Finish, Request, Target } from './target.ts';

interface ChangeForm extends Pick<FormLayerOptions<Finish>, 'values' | 'verb' | 'disposable'> {
  title: string;
  fields: FormFields;
  action(values: Values): Action;
  /** `input` is for the service, and `values` still has the words for a command. */
  change(input: Values, values: Values): Promise<Request> | Request;
}

/** Asks for what an action needs, under the summary of its target. */
export function changeForm(shell: Shell, target: Target, { fields, action, change, ...options }: ChangeForm): Dialog {
  const dialog: ReturnType<typeof formDialog> = formDialog(shell, {
    ...options,
    sections: [{ fields }],
    intro: (width) => target.summary(action(dialog.form.model.values), width),
    send: async (input, { model: { values } }) =>
      target.send({ ...(await change(input, values)), action: action(values) }),
    sent: (finish) => finish(),
  });
  return dialog;
}

export async function seasonsLike({ session }: Shell, name: string): Promise<Candidate[]> {
  const { content } = await session.api.seasons.page({ name, pageSize: 50, total: 'none' });
  return content.map((season) => ({ label: season.name, reference: season.name }));
}

export function archiveDialog(shell: Shell, target: Target): Dialog {
  const pick = async (text: string): Promise<Candidate[]> =>
    (await seasonsLike(shell, text)).filter(({ label }) => label !== currentSeason);
  const help = '"planner seasons create" adds one';
  return changeForm(shell, target, {
    title: `Archive ${target.name} to a season`,
    verb: 'archive',
    disposable: true,
    fields: { season: { ...seasonField, required: true, help, pick } },
    action: () => 'archive',
    change: ({ season }) => ({
      done: `archived to ${season}`,
      command: 'archive',
      flags: ['--season', String(season), '--yes'],
      sendAll: (ids) => shell.session.api.orderActions.archive({ ids, season: String(season) }),
    }),
  });
}

export function managerDialog(shell: Shell, target: Target): Dialog {
  const { api } = shell.session;
  const pick = (text: string): Promise<Candidate[]> => candidates(api, 'accountManagers', text);
  return changeForm(shell, target, {
    title: `Assign an account manager to ${target.name}`,
    verb: 'assign',
    disposable: true,
    fields: { accountManager: { ...managerField, required: true, help: undefined, pick } },
    action: () => 'assignManager',
    change(_, values) {
      const manager = values.accountManager as Candidate;
      return {
        done: `assigned to ${manager.label}`,
        command: 'assign-manager',
        flags: ['--manager', wordOfValue(manager) ?? manager.label],
        sendAll: (orderId) => api.orderActions.assignManager({ orderId, accountManager: manager.reference }),
      };
    },
  });
}
