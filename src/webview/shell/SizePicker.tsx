import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { IconButton } from '../ui/Button';
import { format } from '../ui/formats';
import { NumberField } from '../ui/NumberField';

interface Props {
  readonly n: number;
  readonly max: number;
  readonly onChange: (n: number) => void;
}

export function SizePicker({ n, max, onChange }: Props): VNode {
  return (
    <div class="size-picker">
      <NumberField
        label="N"
        value={n}
        max={max}
        rangeMessage={l10n.t('N must be a whole number from 1 to {0}.', format.number(max))}
        onCommit={onChange}
      />
      <IconButton
        icon="remove"
        label={l10n.t('Smaller board')}
        disabled={n <= 1}
        onClick={() => onChange(n - 1)}
      />
      <IconButton
        icon="add"
        label={l10n.t('Larger board')}
        disabled={n >= max}
        onClick={() => onChange(n + 1)}
      />
    </div>
  );
}
