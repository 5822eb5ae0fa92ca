import { attacksOn, clashes, type Attack } from '../attacks';
import type { Method } from './methods';
import { queensOf, type Step } from './step';

/** The attack that a test without `abs` lets through at this step. */
export function overlookedAttack(method: Method, { kind, board, square }: Step): Attack | undefined {
  if (method !== 'no-abs') return undefined;
  if (kind === 'accept' && square) return attacksOn(square, queensOf(board))[0];
  return kind === 'solution' ? clashes(queensOf(board))[0] : undefined;
}
