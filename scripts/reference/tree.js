import { root } from '../../src/commands/index.ts';
import { isGroup, loaded } from '../../src/commands/kit/command-tree.ts';

/** Every command and group, each group before its commands. A `name` is like `orders list`. */
export async function commandTree({ verbs } = root, path = []) {
  const found = [];
  for (const [verb, entry] of Object.entries(verbs)) {
    const [node, words] = [await loaded(entry), [...path, verb]];
    found.push({ ...entry, name: words.join(' '), node });
    if (isGroup(node)) found.push(...(await commandTree(node, words)));
  }
  return found;
}
