import { expect } from 'vitest';
import type { openTui } from './tui.tsx';

/** Runs the command that the status line shows, pipes included, in the home of `on`. */
export async function runShown(ui: Awaited<ReturnType<typeof openTui>>, on = ui) {
  expect(ui.screen()).toContain(' $ planner orders ');
  let outcome = { code: 0, stdout: '' };
  for (const command of ui.shell.state.notice.command.split(' | ')) {
    outcome = await on.planner(command.replace(/^planner /, ''), { stdin: outcome.stdout });
  }
  return outcome;
}
