import type { Form } from '../../src/tui/form/form.ts';
import { openOrderForm } from '../../src/tui/order-form/open.ts';
import { keys, openTui } from '../support/tui.tsx';

export const formKeys = {
  release: '\x19',
  add: '\x0f',
  alter: '\x14',
  explain: '\x18',
  clear: '\x0c',
  palette: '\x07',
};

/** The UI, with what a person does in the order form. */
export async function openForms(setup: Parameters<typeof openTui>[0] = {}) {
  const ui = await openTui(setup);

  /** By the arrow keys. The form is asked only how far it is. */
  function keysTo(label: string): string {
    const { model, slot } = (ui.shell.top as { form?: Form }).form as Form;
    const from = model.grid.findIndex((line) => line.some(({ path }) => path === slot?.path));
    const to = model.grid.findIndex(([first]) => first?.field.label === label);
    if (to < 0) throw new Error(`No field "${label}" in\n${ui.screen()}`);
    return (to > from ? keys.down : keys.up).repeat(Math.abs(to - from));
  }

  async function enter(values: Record<string, string>): Promise<void> {
    for (const [label, text] of Object.entries(values)) await ui.press(keysTo(label) + text + keys.tab);
  }

  return {
    ...ui,
    goTo: (label: string) => ui.press(keysTo(label)),
    enter,
    startNew: (type: string) => ui.press(`:new order${keys.enter}${type}${keys.enter}`),
    edit: (id = 1) => ui.show((shell) => openOrderForm(shell, { id })),
    /** The screen as running text, whatever its line breaks. */
    text: () => ui.screen().replace(/[│\s]+/g, ' '),
    order: (id = 1) => ui.company.api.orders.get({ id }),
  };
}
