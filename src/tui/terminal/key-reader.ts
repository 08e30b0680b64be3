// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys arrive as control characters

export interface Key {
  /** `Enter`, `Ctrl+R`, `↓`, `Paste`, or the character itself. */
  name: string;
  /** What it types into a text field. */
  text?: string;
}

const sequences: Record<string, string> = {
  A: '↑',
  B: '↓',
  C: '→',
  D: '←',
  H: 'Home',
  F: 'End',
  P: 'F1',
  Q: 'F2',
  R: 'F3',
  S: 'F4',
  Z: 'Shift+Tab',
  '1~': 'Home',
  '3~': 'Delete',
  '4~': 'End',
  '5~': 'PgUp',
  '6~': 'PgDn',
  '7~': 'Home',
  '8~': 'End',
  '11~': 'F1',
  '12~': 'F2',
  '13~': 'F3',
  '14~': 'F4',
  '15~': 'F5',
};
const controls: Record<string, string> = {
  '\r\n': 'Enter',
  '\r': 'Enter',
  '\n': 'Enter',
  '\t': 'Tab',
  '\b': 'Backspace',
  '\x7f': 'Backspace',
  '\x1b': 'Esc',
};

const pasteStart = '\x1b[200~';
const token = /\x1b\[200~(?<pasted>.*?)\x1b\[201~|\x1b(?<sequence>\[[0-?]*[ -/]*[@-~]|O[A-Z])|\r\n|./suy;
const unfinishedSequence = /\x1b(?:\[[0-?]*|O)?$/y;

export function isCharacter(name: string): boolean {
  return /^[!-~]$/.test(name);
}

/**
 * Splits what a terminal sent into keys. `rest` is the start of a paste or a sequence whose end may still come;
 * once it is `overdue`, a lone escape is the Esc key.
 */
export function readKeys(input: string, { overdue = false } = {}): { keys: Key[]; rest: string } {
  const keys: Key[] = [];
  let at = 0;
  while (at < input.length) {
    token.lastIndex = at;
    unfinishedSequence.lastIndex = at;
    const match = token.exec(input);
    if (!match || match[0] === pasteStart || (!overdue && unfinishedSequence.test(input))) break;
    const key = keyOf(match);
    if (key) keys.push(key);
    at += match[0].length;
  }
  return { keys, rest: input.slice(at) };
}

function keyOf({ 0: sent, groups: { pasted, sequence } = {} }: RegExpExecArray): Key | undefined {
  if (pasted !== undefined) {
    return { name: 'Paste', text: pasted.replace(/^[\r\n]+|[\r\n]+$/g, '').replace(/\p{Cc}+/gu, ' ') };
  }
  const name = sequence ? sequences[sequence.slice(1)] : controls[sent];
  if (name) return { name };
  if (sent < ' ' && !sequence) return { name: `Ctrl+${String.fromCharCode(sent.charCodeAt(0) + 64)}` };
  return /\p{Cc}/u.test(sent) ? undefined : { name: sent === ' ' ? 'Space' : sent, text: sent };
}
