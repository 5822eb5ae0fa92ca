import type { Attack } from '../attacks';
import type { Square } from '../position';

/** What the array holds for a row with no queen. */
export const EMPTY = -1;

export type StepKind =
  'call' | 'reject' | 'accept' | 'place' | 'solution' | 'invalid' | 'return' | 'add' | 'backtrack' | 'done';

/** Counters that only grow, so that any of them can name a moment of the search. */
export interface Work {
  steps: number;
  /** Calls of `place`, the first one included. */
  nodes: number;
  squares: number;
  /** Boards with a queen in every row. */
  boards: number;
  /** Queens compared and flags read. */
  comparisons: number;
  backtracks: number;
  solutions: number;
}

export type Counter = keyof Work;

/** One unfinished call of `place`. Its row is its place in the stack. */
export interface Frame {
  column?: number;
  total: number;
}

/** A moment of the search. The index is always the row: the other notation is its mirror image. */
export interface Step {
  readonly kind: StepKind;
  readonly board: readonly number[];
  readonly stack: readonly Readonly<Frame>[];
  /** Everything up to and including this step, so `work.steps` is its number, from 1. */
  readonly work: Readonly<Work>;
  /** The square that the innermost call has reached. */
  readonly square?: Square;
  /** Why a square or a full board is refused. */
  readonly attack?: Attack;
  /** What a call returns, or has just returned. */
  readonly returned?: number;
}

export function noWork(): Work {
  return { steps: 0, nodes: 0, squares: 0, boards: 0, comparisons: 0, backtracks: 0, solutions: 0 };
}

export function addWork(sum: Work, more: Readonly<Work>, sign: 1 | -1 = 1): Work {
  sum.steps += sign * more.steps;
  sum.nodes += sign * more.nodes;
  sum.squares += sign * more.squares;
  sum.boards += sign * more.boards;
  sum.comparisons += sign * more.comparisons;
  sum.backtracks += sign * more.backtracks;
  sum.solutions += sign * more.solutions;
  return sum;
}

export function queensOf(board: readonly number[]): Square[] {
  return board.flatMap((column, row) => (column === EMPTY ? [] : [[row, column] as const]));
}
