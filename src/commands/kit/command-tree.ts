import type { Command, Entry, Group } from './command.ts';

export const isGroup = (node: Command | Group): node is Group => 'verbs' in node;

export async function loaded({ load }: Entry): Promise<Command | Group> {
  return (await load()).default;
}

export function entryNamed({ verbs }: Group, name: string): Entry | undefined {
  return Object.hasOwn(verbs, name) ? verbs[name] : undefined;
}

const examplesOfGroup = 5;

/** The first example of each of a group's first commands. */
export async function examplesOf({ verbs }: Group): Promise<string[]> {
  const first = Object.values(verbs).slice(0, examplesOfGroup);
  const nodes = await Promise.all(first.map(loaded));
  const lists = await Promise.all(nodes.map((node) => (isGroup(node) ? examplesOf(node) : node.examples)));
  return lists.flatMap((examples) => examples.slice(0, 1));
}
