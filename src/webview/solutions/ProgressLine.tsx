import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Progress } from '../../protocol/solutions';
import { Button } from '../ui/Button';
import { format } from '../ui/formats';

interface Props {
  readonly label: string;
  readonly progress: Progress;
  readonly onCancel: () => void;
}

export function ProgressLine({ label, progress: { fraction, msLeft }, onCancel }: Props): VNode {
  const percent = Math.floor(100 * fraction);
  return (
    <div class="toolbar progress-line">
      <span role="status">{label}</span>
      <progress value={fraction} aria-label={label} />
      <span class="muted">
        {msLeft === undefined
          ? `${percent}%`
          : l10n.t('{0}%, about {1} left', percent, format.roughDuration(msLeft))}
      </span>
      <Button onClick={onCancel}>{l10n.t('Cancel')}</Button>
    </div>
  );
}
