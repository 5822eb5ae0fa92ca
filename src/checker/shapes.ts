import type { ShapeId } from './report';

/** How a judge talks to a program. */
export interface Shape {
  readonly id: ShapeId;
  /** The problem that it comes from, and that judge's largest N. */
  readonly problem?: string;
  readonly maxSize: number;
  /** For a shape with no main: the names of the function that the judge calls. */
  readonly functionNames?: readonly string[];
  readonly answer: 'count' | 'boards';
  /** Where the judge asks several sizes of one process: what to report if only that goes wrong. */
  readonly staleState?: 'state-kept-between-calls' | 'state-kept-between-cases';
  readonly input: (sizes: readonly number[]) => string;
}

const onePerLine = (values: readonly number[]): string => values.map((value) => `${value}\n`).join('');

export const SHAPES: Readonly<Record<ShapeId, Shape>> = {
  stdin: { id: 'stdin', problem: 'Baekjoon 9663', maxSize: 14, answer: 'count', input: onePerLine },
  'test-cases': {
    id: 'test-cases',
    problem: 'SWEA 2806',
    maxSize: 10,
    answer: 'count',
    staleState: 'state-kept-between-cases',
    input: (sizes) => onePerLine([sizes.length, ...sizes]),
  },
  totalNQueens: {
    id: 'totalNQueens',
    problem: 'LeetCode 52',
    maxSize: 9,
    functionNames: ['totalNQueens', 'total_n_queens'],
    answer: 'count',
    staleState: 'state-kept-between-calls',
    input: onePerLine,
  },
  solveNQueens: {
    id: 'solveNQueens',
    problem: 'LeetCode 51',
    maxSize: 9,
    functionNames: ['solveNQueens', 'solve_n_queens'],
    answer: 'boards',
    staleState: 'state-kept-between-calls',
    input: onePerLine,
  },
  solution: {
    id: 'solution',
    problem: 'Programmers 12952',
    maxSize: 12,
    functionNames: ['solution'],
    answer: 'count',
    input: onePerLine,
  },
  boards: { id: 'boards', maxSize: 9, answer: 'boards', input: onePerLine },
};

export function isShapeId(id: unknown): id is ShapeId {
  return typeof id === 'string' && Object.hasOwn(SHAPES, id);
}
