import type { Position, Solution } from '../queens/position';

/** What the Solutions tab lists. */
export interface Listing {
  readonly position: Position;
  readonly distinctOnly: boolean;
}

export interface Totals {
  readonly source: 'computed' | 'published';
  readonly all: string;
  /** For the empty board only. */
  readonly distinct?: string;
  readonly ms?: number;
}

export interface Progress {
  readonly fraction: number;
  readonly msLeft?: number;
}

/** A count that the user asked for. It goes on while they look at other boards. */
export interface RunningCount extends Progress {
  readonly n: number;
}

/** The page gives each listing that it opens an id, and drops whatever arrives for another. */
export type SolutionsToHost =
  | { type: 'solutions/size'; n: number }
  | { type: 'solutions/open'; id: number; position: Position }
  | { type: 'solutions/page'; id: number; listing: Listing; offset: number; limit: number }
  | { type: 'solutions/cancelPage' }
  | { type: 'solutions/count'; position: Position }
  | { type: 'solutions/cancelCount' }
  | { type: 'solutions/export'; listing: Listing };

export type SolutionsToPage =
  | { type: 'solutions/totals'; id: number; totals?: Totals; error?: string }
  | { type: 'solutions/counting'; running?: RunningCount }
  | { type: 'solutions/page'; id: number; offset: number; solutions: readonly Solution[] }
  | { type: 'solutions/seeking'; id: number; offset: number; progress: Progress }
  | { type: 'solutions/pageFailed'; id: number; offset: number; error: string };
