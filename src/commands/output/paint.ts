import type { Tone } from '../../resources/view.ts';

export type Paint = (text: string, style: Tone | 'heading' | undefined) => string;

export async function painter(color: boolean): Promise<Paint> {
  if (!color) return (text) => text;
  const chalk = new (await import('chalk')).Chalk({ level: 1 });
  const styles = {
    good: chalk.green,
    active: chalk.cyan,
    warning: chalk.yellow,
    bad: chalk.red,
    muted: chalk.dim,
    heading: chalk.bold,
  };
  return (text, style) => (style ? styles[style](text) : text);
}
