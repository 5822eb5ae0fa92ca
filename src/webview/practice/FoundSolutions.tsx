import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Finds } from '../../protocol/practice';
import { formatArray } from '../../queens/notation';
import type { Solution } from '../../queens/position';
import { compareSolutions } from '../../queens/symmetry';
import { useNotation } from '../board/notation';
import { send } from '../shell/host';
import { Button, Icon } from '../ui/Button';
import { format } from '../ui/formats';

interface Props {
  readonly finds: Finds;
  readonly onBoard: Solution | undefined;
  readonly onShow: (solution: Solution) => void;
}

export function FoundSolutions({ finds, onBoard, onShow }: Props): VNode {
  const { n, solutions, onOtherBoards, total } = finds;
  const notation = useNotation();
  return (
    <section class="practice-finds" aria-label={l10n.t('Your progress')}>
      <div class="toolbar">
        <h3 aria-live="polite">{summary(finds)}</h3>
        <Button
          kind="link"
          disabled={solutions.length + onOtherBoards === 0}
          onClick={() => send({ type: 'practice/reset', n })}
        >
          {l10n.t('Reset progress…')}
        </Button>
      </div>
      {total && total.count !== '0' && (
        <progress value={solutions.length / Number(total.count)} aria-label={l10n.t('Your progress')} />
      )}
      {solutions.length > 0 && (
        <ul>
          {solutions.map((solution) => {
            const isOnBoard = onBoard !== undefined && compareSolutions(solution, onBoard) === 0;
            return (
              <li key={solution.join()}>
                <button
                  type="button"
                  title={l10n.t('Show on the board')}
                  aria-current={isOnBoard}
                  onClick={isOnBoard ? undefined : () => onShow(solution)}
                >
                  <Icon name={isOnBoard ? 'eye' : 'check'} />
                  {formatArray(solution, notation)}
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}

function summary({ solutions, total }: Finds): string {
  const found = format.number(solutions.length);
  // "0 of 0" would give away that the board has no solution.
  if (!total || total.count === '0') return l10n.t('Solutions found: {0}', found);
  const all = format.number(BigInt(total.count));
  return total.source === 'published'
    ? l10n.t('Solutions found: {0} of {1} (published count)', found, all)
    : l10n.t('Solutions found: {0} of {1}', found, all);
}
