import type { Branch, Branches, OnFraction } from './branches';
import type { Job } from './pool';

/** So few solutions are quicker to walk past than to count. */
export const WALKABLE = 2000;
/** If the first row's branches take no longer to count, the first jump counts them all for the later ones. */
const INDEXING_MS = 1000;

/** A guess can be many times too high, so it moves the progress this little until counts have tested it. */
const UNTESTED_TRUST = 0.05;

/** A place in the list: `index` solutions come before the columns `from`. */
export interface Bookmark {
  readonly index: number;
  readonly from: Branch;
}

/** A place within walking distance of `offset`, reached by counting. Undefined if the list ends before it. */
export async function seek(
  branches: Branches,
  offset: number,
  job: Job,
  onFraction?: OnFraction,
): Promise<Bookmark | undefined> {
  let index = 0;
  let reported = 0;
  const tested = { counts: 0, guesses: 0 };
  const report = (passed: number): void =>
    onFraction?.((reported = Math.max(reported, Math.min(passed / offset, 1))));

  async function passThrough(parent: Branch): Promise<Bookmark | undefined> {
    for (const branch of branches.within(parent)) {
      const distance = offset - index;
      if (distance <= WALKABLE) return { index, from: branch };
      const guess = branches.guess(branch) ?? 0;
      if (guess > distance) {
        // Counting a branch far larger than the distance could take for ever, so its parts are counted instead.
        const found = await passThrough(branch);
        if (found) return found;
      } else {
        const expected = guess * (tested.guesses > 0 ? tested.counts / tested.guesses : UNTESTED_TRUST);
        const count = await branches.count(branch, job, (fraction) => report(index + fraction * expected));
        if (guess > 0) tested.counts += count;
        tested.guesses += guess;
        if (count > distance) return narrow(branch, count);
        report((index += count));
      }
    }
    return undefined;
  }

  /** In a branch whose count is known, the search can start from the nearer end. */
  async function narrow(parent: Branch, parentCount: number): Promise<Bookmark> {
    const ahead = offset - index;
    if (ahead <= WALKABLE) return { index, from: parent };
    const backwards = 2 * ahead > parentCount;
    const distance = backwards ? parentCount - 1 - ahead : ahead;
    let passed = 0;
    for (const branch of backwards ? branches.within(parent).reverse() : branches.within(parent)) {
      const count = await branches.count(branch, job);
      if (passed + count > distance) {
        index += backwards ? parentCount - passed - count : passed;
        return narrow(branch, count);
      }
      passed += count;
      report(index + (ahead * passed) / parentCount);
    }
    throw new Error('The counts of a branch and of its parts disagree.');
  }

  const firstRow = branches.within([]);
  if (branches.msToCount(firstRow) < INDEXING_MS)
    for (const branch of firstRow) await branches.count(branch, job);
  return passThrough([]);
}
