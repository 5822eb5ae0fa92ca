// Two ways to learn how many completions have a queen on each square.
import { range } from '../queens/position';
import type { CountRows, OnFraction } from './branches';
import type { Listing } from './listing';
import type { Job } from './pool';
import { linesOf, withQueen, type Rows } from './rows';

/** Up to this many completions, listing them is quicker than counting once for each square. */
const LISTABLE = 50_000;

/** Undefined if there are too many completions to list. */
export async function tallyBySquare(listing: Listing, n: number, job: Job): Promise<bigint[][] | undefined> {
  const tallies = new Uint32Array(n * n);
  let listed = 0;
  for await (const batch of listing.batches(0, LISTABLE, job)) {
    listed += batch.length;
    for (const solution of batch) {
      solution.forEach((column, row) => (tallies[row * n + column] = (tallies[row * n + column] ?? 0) + 1));
    }
  }
  if (listed === LISTABLE) return undefined;
  return range(n).map((row) => Array.from(tallies.subarray(row * n, (row + 1) * n), BigInt));
}

export async function countBySquare(
  countRows: CountRows,
  rows: Rows,
  job: Job,
  onFraction?: OnFraction,
): Promise<bigint[][]> {
  const counts = rows.map(() => rows.map(() => 0n));
  const squares = rows.flatMap((open, row) => linesOf(open).map((column) => [row, column] as const));
  for (const [done, [row, column]] of squares.entries()) {
    const report = (part: number): void => onFraction?.((done + part) / squares.length);
    counts[row]?.splice(column, 1, await countRows(withQueen(rows, row, column), job, report));
  }
  return counts;
}
