// Does what the Solutions tab does with N=16, and prints how many bytes that added at the peak.
import { emptyBoard } from '../../src/queens/position';
import { withNewSolver } from './measure';

void withNewSolver(async (solver) => {
  const before = process.memoryUsage.rss();
  const { all } = await solver.countWithDistinct(16);
  for (let offset = 0; offset < all; offset += 1_000_000)
    await solver.solutions(emptyBoard(16), { offset, limit: 100 });
  console.log(1024 * process.resourceUsage().maxRSS - before);
});
