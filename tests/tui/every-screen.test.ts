import { expect, test } from 'vitest';
import { destinationsOf, goTo } from '../../src/tui/destinations.ts';
import { openTui } from '../support/tui.tsx';

test('every screen opens, and shows over HTTP what it shows in an embedded workspace', async () => {
  const size: [number, number] = [140, 40];
  const embedded = await openTui({ size, orders: [{}, { status: 'cancelled' }] });
  const served = await openTui({ size, company: embedded.company, service: 'signedIn' });
  for (const destination of destinationsOf(served.shell.session).filter(({ over }) => !over)) {
    for (const ui of [embedded, served]) {
      await ui.show((shell) => goTo(shell, destination));
      expect(ui.shell.state.notice?.kind, destination.name).not.toBe('error');
    }
    expect(served.screen().toLowerCase()).toContain(destination.title.toLowerCase());
    expect(served.screen(), destination.name).toBe(embedded.screen());
  }
});
