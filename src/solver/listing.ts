import { LRUCache } from 'lru-cache';
import { range, type Solution } from '../queens/position';
import { failsByPigeonhole } from './pigeonhole';
import { estimateSteps } from './plan/estimates';
import type { Job, Pool } from './pool';
import { isEmpty, linesOf, withQueen, type Rows } from './rows';

/** So few solutions are quicker to walk past than to count. */
const WALKABLE = 2000;
/** A branch with more steps than this for each solution still to pass probably holds the one sought. */
const STEPS_PER_SOLUTION = 40;
/** Few enough that the host turns a batch into text in a few milliseconds. */
const MAX_BATCH = 2000;

export type CountRows = (rows: Rows, job: Job, onFraction?: (fraction: number) => void) => Promise<bigint>;

/** A place in the list: `index` solutions come before the columns `from`. */
interface Bookmark {
  readonly index: number;
  readonly from: readonly number[];
}

/** The solutions of one position in lexicographic order, entered anywhere without storing the earlier ones. */
export class Listing {
  private readonly branchCounts = new LRUCache<string, bigint>({ max: 20_000 });
  private readonly bookmarks = new LRUCache<number, readonly number[]>({ max: 2000 });

  constructor(
    private readonly pool: Pool,
    private readonly countRows: CountRows,
    private readonly rows: Rows,
    private readonly distinctOnly: boolean,
  ) {}

  /** Up to `limit` solutions from `offset` on, a few thousand at a time. */
  async *batches(
    offset: number,
    limit: number,
    job: Job,
    onFraction?: (fraction: number) => void,
  ): AsyncGenerator<number[][]> {
    const { distinctOnly } = this;
    const n = this.rows.length;
    const rows = distinctOnly ? leftHalfFirst(this.rows) : this.rows;
    if (failsByPigeonhole(rows.map(linesOf))) return;
    let place: Bookmark | undefined = this.nearestBookmark(offset);
    // Counts say nothing of which solutions are distinct, so that list can only be walked.
    if (!distinctOnly && offset - place.index > WALKABLE) place = await this.seek(offset, job, onFraction);

    while (place && place.index < offset + limit) {
      const skip = Math.max(0, offset - place.index);
      const wanted = Math.min(MAX_BATCH, offset + limit - place.index - skip);
      const task = { kind: 'list', rows, from: place.from, distinctOnly, skip, limit: wanted } as const;
      const { skipped, columns, next } = await this.pool.run(task, job);
      const listed = columns.length / n;
      const index: number = place.index + skipped + listed;
      place = next && { index, from: next };
      if (next) this.bookmarks.set(index, next);
      if (index < offset) onFraction?.(index / offset);
      if (listed > 0) yield range(listed).map((at) => rows.map((_, row) => columns[at * n + row] ?? 0));
    }
  }

  /** How many solutions come before this one. */
  async indexOf(solution: Solution, job: Job): Promise<bigint> {
    let before = 0n;
    for (const [row, column] of solution.entries()) {
      const prefix = solution.slice(0, row);
      for (const earlier of this.choicesAfter(prefix).filter((choice) => choice < column)) {
        before += await this.countBranch([...prefix, earlier], job);
      }
    }
    return before;
  }

  private nearestBookmark(offset: number): Bookmark {
    const index = Math.max(0, ...[...this.bookmarks.keys()].filter((at) => at <= offset));
    return { index, from: this.bookmarks.get(index) ?? [] };
  }

  /** Passes whole branches by counting them. Undefined if the list ends before `offset`. */
  private async seek(
    offset: number,
    job: Job,
    onFraction?: (fraction: number) => void,
  ): Promise<Bookmark | undefined> {
    let index = 0;
    let reported = 0;
    const report = (passed: number): void => onFraction?.((reported = Math.max(reported, passed / offset)));

    const enter = async (prefix: readonly number[]): Promise<Bookmark | undefined> => {
      for (const column of this.choicesAfter(prefix)) {
        const branch = [...prefix, column];
        const remaining = offset - index;
        if (remaining <= WALKABLE) return { index, from: branch };

        // Counting a branch far larger than the distance could take for ever. If it is entered in vain, the
        // counts of its own branches are all that was spent.
        const likelyCount = this.branchCounts.has(this.keyOf(branch))
          ? 0
          : estimateSteps(this.rowsAfter(branch)) / STEPS_PER_SOLUTION;
        if (likelyCount <= remaining) {
          const count = await this.countBranch(branch, job, (fraction) =>
            report(index + fraction * likelyCount),
          );
          if (count <= remaining) {
            report((index += Number(count)));
            continue;
          }
        }
        const indexBefore = index;
        const found = await enter(branch);
        if (found) return found;
        this.branchCounts.set(this.keyOf(branch), BigInt(index - indexBefore));
      }
      return undefined;
    };
    return enter([]);
  }

  private async countBranch(
    prefix: readonly number[],
    job: Job,
    onFraction?: (fraction: number) => void,
  ): Promise<bigint> {
    const key = this.keyOf(prefix);
    const count =
      this.branchCounts.get(key) ?? (await this.countRows(this.rowsAfter(prefix), job, onFraction));
    this.branchCounts.set(key, count);
    return count;
  }

  /** On the empty board a branch and its mirror image have the same count. */
  private keyOf(prefix: readonly number[]): string {
    const last = this.rows.length - 1;
    const mirror = isEmpty(this.rows) && 2 * (prefix[0] ?? 0) > last;
    return prefix.map((column) => (mirror ? last - column : column)).join();
  }

  private rowsAfter(prefix: readonly number[]): Rows {
    return prefix.reduce((rows: Rows, column, row) => withQueen(rows, row, column), this.rows);
  }

  private choicesAfter(prefix: readonly number[]): number[] {
    return linesOf(this.rowsAfter(prefix)[prefix.length] ?? 0);
  }
}

/** The first of a family's images has its first queen in the left half. */
function leftHalfFirst(rows: Rows): Rows {
  return rows.with(0, (rows[0] ?? 0) & (2 ** Math.ceil(rows.length / 2) - 1));
}
