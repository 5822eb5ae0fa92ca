// A whole process that counts on one thread, to set beside native programs timed the same way.
import { emptyBoard } from '../../src/queens/position';
import { withNewSolver } from './measure';

void withNewSolver(async (solver) => {
  console.log(String(await solver.count(emptyBoard(Number(process.argv[2])), { threads: 1 })));
});
