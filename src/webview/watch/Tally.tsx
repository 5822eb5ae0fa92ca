import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Work } from '../../queens/teaching/step';
import { format } from '../ui/formats';
import { measureName } from './names';

export function Tally({ work }: { work: Readonly<Work> }): VNode {
  const counts = [
    [l10n.t('Solutions found'), work.solutions],
    [measureName('nodes'), work.nodes],
    [measureName('squares'), work.squares],
    [measureName('boards'), work.boards],
  ] as const;
  return (
    <dl class="tally">
      {counts.map(([name, count]) => (
        <div key={name}>
          <dt class="muted">{name}</dt>
          <dd>{format.number(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
