import type { Field } from '../../domain/fields.ts';
import type { Command, Group } from '../kit/command.ts';
import { isGroup } from '../kit/command-tree.ts';
import { flagOf, withFlags } from '../kit/flags.ts';
import { formats, globalFlags } from '../kit/globals.ts';

/** What an argument or a flag's value may be. */
export type Slot = Partial<Pick<Field, 'placeholder' | 'choices' | 'many' | 'keepsCommas'>>;

export interface Flag {
  name: string;
  letter?: string;
  help: string;
  /** A plain switch has none. */
  value?: Slot;
  mayStandAlone?: boolean;
}

function globalFlag([declared, help]: [string, string]): Flag {
  const [, letter, name = '', placeholder] = /^(?:(-\w), )?(\S+)(?: <(.+)>)?$/.exec(declared) ?? [];
  const slot = { placeholder, many: name === '--fields', choices: name === '--format' ? formats : undefined };
  return { name, letter, help, value: placeholder ? slot : undefined };
}

function ownFlag([key, field]: [string, Field]): Flag {
  const letter = field.letter && `-${field.letter}`;
  return { name: flagOf(key, field), letter, help: field.label, value: field.wire === 'boolean' ? undefined : field };
}

function formFlag(entry: [string, Field]): Flag {
  const flag = ownFlag(entry);
  return flag.value ? flag : { ...flag, value: { choices: ['true', 'false'] }, mayStandAlone: true };
}

export function flagsOf(node: Command | Group): Flag[] {
  return [
    ...(isGroup(node) ? [] : [...withFlags(node.flags).map(ownFlag), ...withFlags(node.form).map(formFlag)]),
    ...Object.entries({ ...globalFlags, '--help': 'Show help' }).map(globalFlag),
  ];
}
