import { LRUCache } from 'lru-cache';
import { planCount } from './plan';
import { estimateSteps } from './plan/estimates';
import { sum } from './plan/plan';
import type { Job } from './pool';
import { isEmpty, linesOf, withQueen, type Rows } from './rows';

/** The columns of the first rows' queens: all the solutions that start that way. */
export type Branch = readonly number[];
export type OnFraction = (fraction: number) => void;
export type CountRows = (rows: Rows, job: Job, onFraction?: OnFraction) => Promise<bigint>;

const STEPS_PER_SOLUTION = 40;

/** The search tree of one position, with the counts of its branches remembered. */
export class Branches {
  private readonly counts = new LRUCache<string, number>({ max: 20_000 });

  constructor(
    private readonly rows: Rows,
    private readonly countRows: CountRows,
  ) {}

  within(branch: Branch): Branch[] {
    return linesOf(this.rowsOf(branch)[branch.length] ?? 0).map((column) => [...branch, column]);
  }

  async count(branch: Branch, job: Job, onFraction?: OnFraction): Promise<number> {
    const key = this.keyOf(branch);
    const count = this.counts.get(key) ?? Number(await this.countRows(this.rowsOf(branch), job, onFraction));
    this.counts.set(key, count);
    return count;
  }

  /** Right to within a small factor. Undefined if the branch has been counted. */
  guess(branch: Branch): number | undefined {
    return this.counts.has(this.keyOf(branch))
      ? undefined
      : estimateSteps(this.rowsOf(branch)) / STEPS_PER_SOLUTION;
  }

  msToCount(branches: readonly Branch[]): number {
    const uncounted = [...new Map(branches.map((branch) => [this.keyOf(branch), branch]))].filter(
      ([key]) => !this.counts.has(key),
    );
    return sum(uncounted.map(([, branch]) => planCount(this.rowsOf(branch)).ms));
  }

  /** On the empty board a branch and its mirror image have the same count. */
  private keyOf(branch: Branch): string {
    const last = this.rows.length - 1;
    const mirror = isEmpty(this.rows) && 2 * (branch[0] ?? 0) > last;
    return branch.map((column) => (mirror ? last - column : column)).join();
  }

  private rowsOf(branch: Branch): Rows {
    return branch.reduce((rows: Rows, column, row) => withQueen(rows, row, column), this.rows);
  }
}
