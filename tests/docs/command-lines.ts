import { Option, Command as Parser } from 'commander';
import { root } from '../../src/commands/index.ts';
import { entryNamed, isGroup, loaded } from '../../src/commands/kit/command-tree.ts';
import { declare, inputOf, readTyped } from '../../src/commands/kit/flags.ts';
import { formats, globalFlags } from '../../src/commands/kit/globals.ts';
import { wordsOf } from '../support/cli.ts';

const callStart = /(?<=(?:^|[|;&(]|^ *(?:\$|\w+=\S+) ) *)(?:planner|as_planner|node bin\/planner\.js)(?= |$)/gm;
const callEnd = /^((?:"[^"]*"|'[^']*'|[^|;&<>)#\n])*)/;

/** The arguments of each `planner` in some shell. */
export function callsIn(shell) {
  const text = shell.replace(/\\\n/g, '');
  return [...text.matchAll(callStart)].map(({ 0: name, index }) =>
    wordsOf(callEnd.exec(text.slice(index + name.length))[1].replace(/ 2$/, '')),
  );
}

const quiet = () =>
  new Parser()
    .helpOption(false)
    .exitOverride()
    .configureOutput({ outputError: () => undefined });

function withoutGlobals(words, isOutline) {
  const parser = quiet().option('-h, --help').option('-V, --version');
  for (const flags of Object.keys(globalFlags)) {
    const option = new Option(flags);
    parser.addOption(option.long === '--format' && !isOutline ? option.choices(formats) : option);
  }
  const { operands, unknown } = parser.parseOptions(words);
  return { rest: [...operands.slice(operands[0] === 'help' ? 1 : 0), ...unknown], isHelp: parser.opts().help };
}

const isPlaceholder = (word) => /^([A-Z]+([,.]+)?|\$.*)$/.test(word);

/**
 * Why the command tree refuses these arguments, if it does. Nothing is run. An outline, such as a sentence holds, may
 * stop at a group, leave arguments out and have words such as NUMBER for its values.
 */
export async function faultOf(words, { isOutline = false } = {}) {
  try {
    const { rest, isHelp } = withoutGlobals(words, isOutline);
    const isPartial = isOutline || isHelp || words[0] === 'help';
    let node = root;
    while (isGroup(node)) {
      const word = rest.shift();
      if (word === undefined) return isPartial || node === root ? undefined : 'It names no command.';
      if (isOutline && isPlaceholder(word)) return undefined;
      if (!entryNamed(node, word)) return `There is no command "${word}".`;
      node = await loaded(entryNamed(node, word));
    }
    const parser = quiet().action(() => undefined);
    declare(parser, node);
    if (isPartial) {
      for (const argument of parser.registeredArguments) argument.required = false;
      for (const option of parser.options)
        Object.assign(option, option.required && { required: false, optional: true });
    }
    parser.parse(rest, { from: 'user' });
    const isUnknowable = isOutline
      ? rest.some(isPlaceholder) || rest.at(-1)?.startsWith('--')
      : rest.some((word) => word.startsWith('$'));
    if (!isUnknowable) readTyped(node.form ?? {}, inputOf(parser, node).form);
    return undefined;
  } catch (error) {
    return [error.message, ...(error.errors ?? []).map(({ field, message }) => `${field}: ${message}`)].join(' ');
  }
}
