import path from 'node:path';
import { formatsFor } from '../../src/format';
import { Solver } from '../../src/solver/solver';

export const format = formatsFor('en');

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** A solver with no worker started and nothing remembered. */
export async function withNewSolver<Result>(work: (solver: Solver) => Promise<Result>): Promise<Result> {
  const solver = new Solver({ folder: path.resolve('dist'), threads: () => Infinity });
  try {
    return await work(solver);
  } finally {
    solver.dispose();
  }
}
