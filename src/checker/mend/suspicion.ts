// Brings what a trace of the learner's own text suspects to bear on the edits of a later version.
import type { Source } from '../syntax/source';
import { contains } from '../syntax/span';
import type { Draft } from './draft';
import type { Mend } from './mends/mend';
import { detourOf } from './rules';
import type { Virtue } from './standing';
import type { Version } from './version';

export interface Traced {
  readonly source: Source;
  /** The lines of the learner's text that a trace suspects, the likeliest first. */
  readonly suspects: readonly number[];
  /** A trace saw the search find just the solutions. */
  readonly isSearchRight: boolean;
}

export class Suspicion {
  constructor(
    private readonly traced: Traced,
    private readonly version: Version,
    private readonly draft: Draft,
  ) {}

  readonly surchargeOf = (mend: Mend): number => {
    const { suspects, isSearchRight } = this.traced;
    const seen = isSearchRight ? new Set<Virtue>(['starts', 'tree']) : undefined;
    const place = suspects.indexOf(this.lineOf(mend.at));
    return (
      detourOf(this.draft, mend, this.version.standing?.virtues ?? seen) -
      (place < 0 ? 0 : 0.15 / (place + 1))
    );
  };

  /** A test that is written afresh is told at the line in it that the trace suspects. */
  readonly placed = (mend: Mend): Mend => {
    const lost = this.draft.statements.filter(({ start }) =>
      mend.changes.some((change) => contains(change, { start, end: start + 1 })),
    );
    const [suspect] = this.traced.suspects.flatMap((line) =>
      lost.filter(({ start }) => this.lineOf(start) === line),
    );
    return suspect && mend.slip.startsWith('test-') ? { ...mend, at: suspect.start } : mend;
  };

  private lineOf(offset: number): number {
    return this.traced.source.lineAt(this.version.revision.originalOffset(this.draft.sourceOffset(offset)));
  }
}
