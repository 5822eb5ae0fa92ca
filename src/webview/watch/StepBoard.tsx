import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { attacksOn } from '../../queens/attacks';
import { sameSquare, type Square } from '../../queens/position';
import type { Method } from '../../queens/teaching/methods';
import { overlookedAttack } from '../../queens/teaching/overlooked';
import { EMPTY, queensOf, type Step } from '../../queens/teaching/step';
import { Board } from '../board/Board';
import { useNotation } from '../board/notation';
import type { SquareMark } from '../board/Squares';
import { shownAttack, shownSquare } from './orientation';

export function StepBoard({ step, method }: { step: Step; method: Method }): VNode {
  const notation = useNotation();
  const { kind, board, square } = step;
  const queens = queensOf(board);
  const attack = step.attack ?? overlookedAttack(method, step);
  const isAt = (one: Square | undefined, other: Square): boolean =>
    one !== undefined && sameSquare(one, other);
  const show = (squares: readonly Square[]): Square[] => squares.map((each) => shownSquare(each, notation));

  const tried = square && (kind === 'reject' || kind === 'accept') ? [square] : [];
  const readsEmpty = method === 'reads-empty';
  const phantoms = board.flatMap((column, row) =>
    readsEmpty && column === EMPTY ? [[row, EMPTY] as const] : [],
  );

  function markOf(shown: Square): SquareMark | undefined {
    const at = shownSquare(shown, notation);
    const holdsQueen = board[at[0]] === at[1];
    if (isAt(attack?.from, at)) return { tone: 'bad', description: l10n.t('The attacking queen') };
    if (isAt(attack?.to, at)) return { tone: 'bad', description: l10n.t('The attacked square') };
    if (isAt(square, at))
      return { tone: kind === 'accept' ? 'good' : 'current', description: l10n.t('The square being tried') };
    if (kind === 'solution' && holdsQueen) return { tone: 'good', description: l10n.t('Part of a solution') };
    if (method === 'flags' && board[at[0]] === EMPTY && attacksOn(at, queens).length > 0)
      return { tone: 'attacked', description: l10n.t('One of its flags is raised') };
    return undefined;
  }

  return (
    <div class={readsEmpty ? `watch-board phantoms-by-${notation.index}` : 'watch-board'}>
      <Board
        n={board.length}
        label={l10n.t('The board at this step')}
        queens={show(queens)}
        ghosts={show([...tried, ...phantoms])}
        attacks={attack && [shownAttack(attack, notation)]}
        markOf={markOf}
      />
    </div>
  );
}
