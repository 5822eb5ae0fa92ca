import { openColumns } from '../../queens/attacks';
import type { Position } from '../../queens/position';
import { seededRandom, shuffled } from '../../queens/random';
import { failsByPigeonhole } from '../pigeonhole';
import { OpenSquares } from './openSquares';

const BUDGET_GROWTH = 1.3;

type Outcome = 'solved' | 'exhausted' | 'gave-up';

/**
 * Any completion, or undefined once it is proved that there is none. The search fills the most constrained
 * row or column first. One unlucky early queen can cost hours, so it starts afresh when its budget runs
 * out; the budget grows, so some run always reaches the end.
 */
export function findCompletion(position: Position): number[] | undefined {
  const open = openColumns(position);
  if (failsByPigeonhole(open)) return undefined;

  const { n } = position;
  const squares = new OpenSquares(n, open);
  const random = seededRandom(n);
  const solution = new Array<number>(n);
  let queensLeft = 0;

  function search(): Outcome {
    const lines = squares.tightestLines();
    const line = lines[random(lines.length)];
    if (line === undefined) return 'solved';
    for (const square of shuffled(squares.squaresOn(line), random)) {
      if (--queensLeft < 0) return 'gave-up';
      solution[square[0]] = square[1];
      const takeBack = squares.place(square);
      const outcome = search();
      takeBack();
      if (outcome !== 'exhausted') return outcome;
    }
    return 'exhausted';
  }

  for (let budget = 3 * n; ; budget *= BUDGET_GROWTH) {
    queensLeft = budget;
    const outcome = search();
    if (outcome !== 'gave-up') return outcome === 'solved' ? solution : undefined;
  }
}
