import { type Progress, progressText } from '../../domain/imports/progress.ts';
import { inside, Panes } from '../components/panes.tsx';
import { progressBar } from '../components/progress.ts';
import type { Layer, Screen } from '../shell/layers.ts';
import { paragraph } from '../text/wrap.ts';

interface Shown extends Layer {
  title: string;
  progress(): Progress;
  /** What leaving would do. */
  advice(): string;
}

export function progressScreen({ title, progress, advice, ...layer }: Shown): Screen {
  return {
    ...layer,
    labels: () => ({ search: '', region: '', ...layer.labels?.() }),
    render(size) {
      const { width } = inside(size);
      const now = progress();
      const lines = [
        [],
        progressBar(now.rows, now.total),
        ...paragraph(progressText(now), width, { bold: true }),
        [],
        ...paragraph(advice(), width, { tone: 'muted' }),
      ];
      return <Panes panes={[{ title, width: size.width, lines }]} height={size.height} />;
    },
  };
}
