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

export interface CountStatus {
  readonly totals?: Totals;
  /** Present while a count runs. */
  readonly progress?: Progress;
  readonly error?: string;
}

export type CopyFormat = 'array' | 'grid';

/** The page numbers each listing that it opens, and drops whatever arrives for an earlier one. */
export type SolutionsToHost =
  | { type: 'solutions/open'; id: number; listing: Listing }
  | { type: 'solutions/page'; page: number; size: number }
  | { type: 'solutions/cancelPage' }
  | { type: 'solutions/count' }
  | { type: 'solutions/cancelCount' }
  | { type: 'solutions/export' }
  | { type: 'solutions/construct'; n: number }
  | { type: 'solutions/copyConstructed'; n: number }
  | { type: 'solutions/exportConstructed'; n: number };

export type SolutionsToPage =
  | { type: 'solutions/status'; id: number; status: CountStatus }
  | { type: 'solutions/page'; id: number; page: number; solutions: readonly Solution[] }
  | { type: 'solutions/seeking'; id: number; page: number; progress: Progress }
  | { type: 'solutions/pageFailed'; id: number; page: number; error: string };
