import './solutions.css';
import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { emptyBoard, isEmptyBoard, MAX_COUNTED_SIZE, type Position } from '../../queens/position';
import { send } from '../shell/host';
import { useStored } from '../shell/stored';
import type { ViewProps } from '../shell/view';
import { Button } from '../ui/Button';
import { BigBoard } from './BigBoard';
import { Browser } from './Browser';
import { NoSolution } from './NoSolution';
import { Summary } from './Summary';
import { useTotals } from './useTotals';

export function SolutionsView({ n, position = emptyBoard(n), navigate }: ViewProps): VNode {
  useLayoutEffect(() => send({ type: 'solutions/size', n }), [n]);
  if (n > MAX_COUNTED_SIZE) return <BigBoard n={n} />;
  return (
    <>
      {!isEmptyBoard(position) && (
        <p class="toolbar">
          {l10n.t('Showing the completions of your practice board.')}
          <Button kind="link" onClick={() => navigate({ tab: 'solutions', n })}>
            {l10n.t('Show all solutions')}
          </Button>
        </p>
      )}
      {/* Keyed, so that nothing of one board can be shown for another. */}
      <Solutions key={JSON.stringify(position)} position={position} />
    </>
  );
}

function Solutions({ position }: { position: Position }): VNode {
  const answer = useTotals(position);
  const [wantsDistinct, setWantsDistinct] = useStored('solutions.distinctOnly', v.boolean(), false);
  const distinctOnly = wantsDistinct && isEmptyBoard(position);
  return (
    <>
      <Summary position={position} answer={answer} />
      {answer?.totals?.all === '0' ? (
        <NoSolution position={position} />
      ) : (
        <Browser
          listing={{ position, distinctOnly }}
          totals={answer?.totals}
          onDistinctChange={setWantsDistinct}
        />
      )}
    </>
  );
}
