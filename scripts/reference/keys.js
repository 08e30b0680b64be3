import { bindings } from '../../src/tui/keys.ts';
import { code, groupBy, plain, table } from './markdown.js';

const row = ({ keys, help }) => [keys.map(code).join(' ') || 'none', plain(help)];

export function keyReference() {
  // The table has the most particular keys first, since those win. A reader wants the general ones first.
  const groups = groupBy(Object.values(bindings), ({ group }) => group).toReversed();
  return [
    '# Key reference',
    'Every key of the [terminal UI](terminal-ui.md). There, `?` lists those of the screen that you are on, and says why any is disabled. `:` finds an action by its name, also one that has no key.',
    ...groups.flatMap(([group, members]) => [`## ${group}`, table(['Keys', 'Action'], members.map(row))]),
  ];
}
