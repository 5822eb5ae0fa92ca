import * as l10n from '@vscode/l10n';
import type { Answers, Hint } from '../../protocol/practice';
import { attacksOn } from '../../queens/attacks';
import type { Notation } from '../../queens/notation';
import { sameSquare, type Position, type Square } from '../../queens/position';
import { attackReason } from '../board/attackReason';
import { squareName } from '../board/notation';
import type { SquareMark } from '../board/Squares';
import { format } from '../ui/formats';
import { includes } from './game';

export interface Marking {
  readonly position: Position;
  readonly isSolved: boolean;
  readonly given?: readonly Square[];
  readonly hint?: Hint;
  readonly counts?: Answers['squares'];
  readonly notation: Notation;
}

const MAX_DIGITS_IN_SQUARE = 4;

export function markOf(square: Square, marking: Marking): SquareMark | undefined {
  const { position, isSolved, given, hint, counts, notation } = marking;
  if (includes(position.blocked, square)) return undefined;
  if (hint?.kind === 'place' && sameSquare(hint.square, square))
    return { tone: 'good', description: l10n.t('hint: place a queen here') };
  if (hint?.kind === 'take-back' && includes(hint.queens, square))
    return { tone: 'current', description: l10n.t('hint: take this queen back') };

  const hasQueen = includes(position.queens, square);
  // Every other square of a solved board is attacked, and shading them all would look like failure.
  if (isSolved) return hasQueen ? { tone: 'good', description: l10n.t('safe') } : undefined;
  const [attack] = attacksOn(square, position.queens);
  if (attack) {
    const attacker = squareName(attack.from, notation);
    return {
      tone: hasQueen ? 'bad' : 'attacked',
      description: l10n.t('attacked from {0} ({1})', attacker, attackReason(attack, notation)),
    };
  }
  if (includes(given, square)) return { description: l10n.t('given by the puzzle') };

  const count = counts?.[square[0]]?.[square[1]];
  if (hasQueen || count === undefined) return undefined;
  return {
    text: count.length > MAX_DIGITS_IN_SQUARE ? format.compact(BigInt(count)) : count,
    description: l10n.t('solutions with a queen here: {0}', format.number(BigInt(count))),
  };
}
