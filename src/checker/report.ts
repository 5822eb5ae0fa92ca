import type { Square } from '../queens/position';

export type Verdict =
  | 'accepted'
  | 'wrong-answer'
  | 'time-limit'
  | 'memory-limit'
  | 'output-limit'
  | 'runtime-error'
  | 'compile-error'
  | 'inconclusive'
  | 'not-run';

export type ShapeId = 'stdin' | 'test-cases' | 'totalNQueens' | 'solveNQueens' | 'solution' | 'boards';

export type MistakeCode =
  | 'no-attack-check'
  | 'no-diagonal-check'
  | 'one-diagonal'
  | 'adjacent-diagonals-only'
  | 'folded-diagonal-index'
  | 'no-column-check'
  | 'skips-first-row'
  | 'skips-previous-row'
  | 'checks-first-row-only'
  | 'diagonal-misses-edge'
  | 'diagonal-off-by-one'
  | 'rounded-slope'
  | 'reads-unused-slot'
  | 'stops-one-row-early'
  | 'last-row-unchecked'
  | 'board-too-small'
  | 'board-too-large'
  | 'extra-column'
  | 'stops-at-first-solution'
  | 'leaves-loop-early'
  | 'missing-undo'
  | 'undo-clears-too-much'
  | 'undo-without-placing'
  | 'mirrored-middle-column'
  | 'mirror-not-doubled'
  | 'counts-partial-boards'
  | 'counts-every-order'
  | 'counts-twice'
  | 'counts-n-times'
  | 'count-starts-at-one'
  | 'distinct-only';

/** A board that shows a finding: one wrongly accepted, a solution missed, or one counted again. */
export interface Picture {
  readonly kind: 'accepted' | 'missed' | 'repeated';
  readonly n: number;
  readonly queens: readonly Square[];
}

interface WrongCount {
  readonly n: number;
  readonly expected: string;
  readonly actual: string;
}

type Cause =
  | { readonly code: MistakeCode | 'finds-nothing' | 'missing-return' | 'no-entry-point' }
  | { readonly code: 'untrusted-workspace' | 'unknown-language' | 'waits-for-input' | 'case-label' }
  | { readonly code: 'ignores-input' | 'extra-output' | 'search-not-written' | 'msvc-needs-prompt' }
  | ({ readonly code: 'too-many' | 'too-few' } & WrongCount)
  | ({ readonly code: 'state-kept-between-calls' | 'state-kept-between-cases' } & WrongCount)
  | { readonly code: 'invalid-board' | 'duplicate-board' | 'missing-board'; readonly n: number }
  | { readonly code: 'no-answer' | 'unreadable-output' | 'out-of-bounds'; readonly n: number }
  | {
      readonly code: 'out-of-time' | 'out-of-memory' | 'too-much-output';
      readonly n: number;
      readonly limit: number;
    }
  | { readonly code: 'too-slow'; readonly n: number; readonly ms: number }
  | { readonly code: 'crash'; readonly n: number; readonly detail: string }
  | { readonly code: 'compiler-message' | 'cannot-start' | 'bad-setting'; readonly detail: string }
  | {
      readonly code: 'missing-toolchain';
      readonly command: string;
      readonly language: string;
      readonly install?: string;
    }
  | { readonly code: 'source-too-large' | 'build-too-slow'; readonly limit: number }
  | { readonly code: 'reads-file' | 'writes-file' | 'nonportable'; readonly name: string }
  | { readonly code: 'judge-class-name'; readonly name: string; readonly wanted: string };

/** A code with parameters; the editor words it in the user's language. Lines count from 1. */
export type Finding = Cause & { readonly line?: number; readonly picture?: Picture };

export interface CaseResult {
  readonly n: number;
  readonly verdict: Verdict;
  readonly expected: string;
  readonly actual?: string;
  readonly ms?: number;
  /** The case was not run: `ms` is extrapolated from the smaller ones. */
  readonly estimated?: boolean;
  readonly peakBytes?: number;
  /** What the program printed, cut short, where that is more than the count. */
  readonly output?: string;
  readonly errorOutput?: string;
}

/** What a later look found out about a case that has already been run. */
export interface Amendment {
  readonly n: number;
  readonly change: Partial<CaseResult>;
  readonly finding: Finding;
}

export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

export interface CheckReport {
  readonly verdict: Verdict;
  readonly stage: 'building' | 'running' | 'sanitizing' | 'done';
  readonly language?: string;
  readonly shape?: ShapeId;
  readonly limits?: Limits;
  /** Every N that was asked for; `cases` holds those that have a result so far. */
  readonly sizes: readonly number[];
  readonly cases: readonly CaseResult[];
  readonly findings: readonly Finding[];
  readonly compilerOutput?: string;
}

/** Ends a check before it has any case, with a reason that the learner can act on. */
export class Refusal extends Error {
  constructor(
    readonly verdict: 'not-run' | 'compile-error',
    readonly findings: readonly Finding[],
    readonly compilerOutput?: string,
  ) {
    super(verdict);
  }
}

export function notRun(finding: Finding): Refusal {
  return new Refusal('not-run', [finding]);
}

/** The smallest N with a definite failure decides; a case that could not be read counts only without one. */
export function firstFailure(cases: readonly CaseResult[]): CaseResult | undefined {
  const failures = cases.filter(({ verdict }) => verdict !== 'accepted');
  return failures.find(({ verdict }) => verdict !== 'inconclusive') ?? failures[0];
}

/** The case that gives the report its verdict. An overrun does so even after a smaller failure. */
export function decidingCase({
  cases,
  findings,
}: Pick<CheckReport, 'cases' | 'findings'>): CaseResult | undefined {
  const overrun = findings.find((finding) => finding.code === 'out-of-bounds');
  return cases.find(({ n }) => overrun && 'n' in overrun && n === overrun.n) ?? firstFailure(cases);
}

export function hasEnded({ verdict }: CaseResult): boolean {
  return !verdict.endsWith('-limit');
}

/** The last of the cases that are right with no failure before them. */
export function lastRightCase(cases: readonly CaseResult[]): CaseResult | undefined {
  const failed = cases.findIndex(({ verdict }) => verdict !== 'accepted');
  return failed < 0 ? cases.at(-1) : cases[failed - 1];
}
