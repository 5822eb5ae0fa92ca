import { LRUCache } from 'lru-cache';
import { range, type Solution } from '../queens/position';
import { Branches, type Branch, type CountRows, type OnFraction } from './branches';
import { failsByPigeonhole } from './pigeonhole';
import type { Job, Pool } from './pool';
import { linesOf, type Rows } from './rows';
import { seek, WALKABLE, type Bookmark } from './seek';

/** Few enough that the host turns a batch into text in a few milliseconds. */
const MAX_BATCH = 2000;

/** The solutions of one position in lexicographic order, entered anywhere without storing the earlier ones. */
export class Listing {
  private readonly branches: Branches;
  private readonly bookmarks = new LRUCache<number, Branch>({ max: 2000 });

  constructor(
    private readonly pool: Pool,
    countRows: CountRows,
    private readonly rows: Rows,
    private readonly distinctOnly: boolean,
  ) {
    this.branches = new Branches(rows, countRows);
  }

  /** Up to `limit` solutions from `offset` on, a few thousand at a time. */
  async *batches(
    offset: number,
    limit: number,
    job: Job,
    onFraction?: OnFraction,
  ): AsyncGenerator<number[][]> {
    const { distinctOnly } = this;
    const n = this.rows.length;
    const rows = distinctOnly ? leftHalfFirst(this.rows) : this.rows;
    if (failsByPigeonhole(rows.map(linesOf))) return;
    let place: Bookmark | undefined = this.nearestBookmark(offset);
    // Counts say nothing of which solutions are distinct, so that list can only be walked.
    if (!distinctOnly && offset - place.index > WALKABLE)
      place = await seek(this.branches, offset, job, onFraction);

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
  async indexOf(solution: Solution, job: Job, onFraction?: OnFraction): Promise<bigint> {
    const earlier = solution.flatMap((column, row) =>
      this.branches.within(solution.slice(0, row)).filter((branch) => (branch[row] ?? 0) < column),
    );
    const totalMs = this.branches.msToCount(earlier);
    let [before, doneMs] = [0n, 0];
    for (const branch of earlier) {
      const ms = this.branches.msToCount([branch]);
      const report = (fraction: number): void => onFraction?.((doneMs + fraction * ms) / totalMs);
      before += BigInt(await this.branches.count(branch, job, report));
      doneMs += ms;
    }
    return before;
  }

  private nearestBookmark(offset: number): Bookmark {
    const index = Math.max(0, ...[...this.bookmarks.keys()].filter((at) => at <= offset));
    return { index, from: this.bookmarks.get(index) ?? [] };
  }
}

/** The first of a family's images has its first queen in the left half. */
function leftHalfFirst(rows: Rows): Rows {
  return rows.with(0, (rows[0] ?? 0) & (2 ** Math.ceil(rows.length / 2) - 1));
}
