import * as field from '../../domain/field-kinds.ts';
import { command } from '../kit/command.ts';
import { scripts } from './scripts.ts';

export default command({
  description:
    'It completes commands, flags, fixed values, profiles and files. The script asks planner each time, so it need not be made again after an upgrade.',
  examples: [
    'planner completion bash >> ~/.bashrc',
    'planner completion zsh > ~/.zfunc/_planner',
    'planner completion fish > ~/.config/fish/completions/planner.fish',
  ],
  args: { shell: field.choice(['bash', 'zsh', 'fish'], { label: 'The shell', placeholder: 'SHELL' }) },
  async run({ shell }, { print }) {
    for (const line of scripts[shell].split('\n')) await print.line(line);
  },
});
