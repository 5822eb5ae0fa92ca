import path from 'node:path';
import { Solver } from '../../src/solver/solver';

/** The real solver on the built kernel, stopped after the suite that calls this. */
export function solverForSuite(threads = 2) {
  const solver = new Solver({ folder: path.resolve('dist'), threads: () => threads });
  after(() => solver.dispose());
  return solver;
}
