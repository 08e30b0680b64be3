import type { Field } from '../../domain/fields.ts';
import { readConfig } from '../../profiles/config.ts';
import { homeOf } from '../../profiles/home.ts';
import { root } from '../index.ts';
import type { Command, Group } from '../kit/command.ts';
import { entryNamed, isGroup, loaded } from '../kit/command-tree.ts';
import type { Io } from '../kit/io.ts';
import { type Flag, flagsOf, type Slot } from './flags.ts';

type Candidate = [word: string, description?: string];
type Answer = Candidate[] | 'files';

/** Where a command line has got to. */
interface Position {
  node: Command | Group;
  /** The flag that still wants its value. */
  open: Flag | undefined;
  argumentsGiven: number;
  flagsHaveEnded: boolean;
}

async function positionAfter(words: string[]): Promise<Position | undefined> {
  const at: Position = { node: root, open: undefined, argumentsGiven: 0, flagsHaveEnded: false };
  for (const word of words) {
    const { node, open, flagsHaveEnded } = at;
    at.open = undefined;
    if (open && !(open.mayStandAlone && word.startsWith('-'))) continue;
    if (word === '--') at.flagsHaveEnded = true;
    else if (/^-./.test(word) && !flagsHaveEnded)
      at.open = flagsOf(node).find(({ name, letter, value }) => value && [name, letter].includes(word));
    else if (!isGroup(node)) at.argumentsGiven++;
    else if (word !== 'help') {
      const entry = entryNamed(node, word);
      if (!entry) return undefined;
      at.node = await loaded(entry);
    }
  }
  return at;
}

async function wordsFor({ choices, placeholder }: Slot, node: Command | Group, io: Io): Promise<readonly string[]> {
  if (placeholder === 'PROFILE') return Object.keys(readConfig(await homeOf(io.env)).profiles);
  if (placeholder !== 'a,b.c' || isGroup(node) || !node.prints) return choices ?? [];
  return (await import('../output/fields.ts')).allPaths(node.prints.schema);
}

async function valuesFor(slot: Slot | undefined, typed: string, node: Command | Group, io: Io): Promise<Answer> {
  if (!slot) return [];
  if (/\b(FILE|DIR)\b/.test(slot.placeholder ?? '')) return 'files';
  const earlier = slot.many && !slot.keepsCommas ? typed.slice(0, typed.lastIndexOf(',') + 1) : '';
  const words = (await wordsFor(slot, node, io)).filter((word) => !earlier.split(',').includes(word));
  return words.map((word) => [earlier + word]);
}

async function answerFor(before: string[], typed: string, io: Io): Promise<Answer> {
  const at = await positionAfter(before);
  if (!at) return [];
  const { node, open, argumentsGiven, flagsHaveEnded } = at;
  const isFlag = typed.startsWith('-') && !flagsHaveEnded;
  if (open && !(open.mayStandAlone && isFlag)) return valuesFor(open.value, typed, node, io);

  const [, name, value = ''] = (isFlag && /^(--[^=]+)=(.*)$/.exec(typed)) || [];
  if (name) {
    const answer = await valuesFor(flagsOf(node).find((flag) => flag.name === name)?.value, value, node, io);
    return answer === 'files' ? answer : answer.map(([word]) => [`${name}=${word}`]);
  }
  if (isFlag) return flagsOf(node).map((flag) => [flag.name, flag.help]);
  if (isGroup(node)) return Object.entries(node.verbs).map(([verb, { summary }]) => [verb, summary]);
  const args: Field[] = Object.values(node.args ?? {});
  return valuesFor(args[argumentsGiven] ?? args.findLast(({ many }) => many), typed, node, io);
}

/**
 * What the shells' scripts call, with the words up to the cursor. It prints `files`, or `words` and then a line for
 * each: the word, and after a tab what it means. It opens no workspace and calls no service.
 */
export async function complete(words: readonly string[], io: Io): Promise<void> {
  const typed = words.at(-1) ?? '';
  const answer = await answerFor(words.slice(0, -1), typed, io);
  if (answer === 'files') return void io.stdout.write('files\n');
  const fitting = answer.filter(([word]) => word.toLowerCase().startsWith(typed.toLowerCase()));
  io.stdout.write(['words', ...fitting.map((candidate) => candidate.join('\t')), ''].join('\n'));
}
