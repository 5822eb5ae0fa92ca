// Knuth's estimate of a search tree: follow random paths, and multiply the number of choices along each.
// The estimates steer the planning and the progress bar. No count depends on them.
import { seededRandom, shuffled } from '../../queens/random';
import { linesOf, withQueen, type Rows } from '../rows';

/** How many queens the kernel's walk places. */
export function estimateSteps(start: Rows): number {
  const random = seededRandom(1);
  const probes = 24;
  let steps = 0;
  for (let probe = 0; probe < probes; probe++) {
    let rows = start;
    let width = 1;
    for (let row = 0; row < rows.length && !rows.includes(0); row++) {
      const columns = linesOf(rows[row] ?? 0);
      width *= columns.length;
      steps += width / probes;
      rows = withQueen(rows, row, columns[random(columns.length)] ?? 0);
    }
  }
  return steps;
}

/** For each number of queens: their placements on that many of `rowMask`'s rows, within `columnMask`. */
export function estimatePlacements(start: Rows, rowMask: number, columnMask: number): number[] {
  const random = seededRandom(1);
  const rowList = linesOf(rowMask);
  const averages = [1, ...rowList.map(() => 0)];
  // Few paths reach the last row of a large board, and there the count is long enough to afford more.
  const probes = Math.min(8 + 2 ** Math.max(0, rowList.length - 4), 400);
  for (let probe = 0; probe < probes; probe++) {
    let rows = start;
    let width = 1;
    shuffled(rowList, random).every((row, placed) => {
      const columns = linesOf((rows[row] ?? 0) & columnMask);
      width *= columns.length;
      averages[placed + 1] = (averages[placed + 1] ?? 0) + width / probes;
      rows = withQueen(rows, row, columns[random(columns.length)] ?? 0);
      return width > 0;
    });
  }
  return averages;
}
