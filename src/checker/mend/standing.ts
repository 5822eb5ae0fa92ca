// How near a copy is to being right, told by the rules that it keeps and not by its final count.
import type { RuleId } from '../report/checklist';
import { RIGHT_CONDUCT, worthOf } from '../search/conduct';
import type { Score } from './marking';

const SHARES = ['sweep', 'free', 'column', 'falling', 'rising'] as const;

/** Something that a copy does right on each of the boards that it was run on. */
export type Virtue =
  | (typeof SHARES)[number]
  | 'starts'
  | 'ends'
  /** It gets as far as the last row. */
  | 'descends'
  /** It sets up just the boards that a right search does. */
  | 'tree'
  /** Its answer is the number of full boards that it set up. */
  | 'tallies'
  /** Its answer is more than 0. */
  | 'yields'
  | 'count'
  | 'answers';

export interface Standing {
  /** Higher is better. One fault that is cured is worth about 1. */
  readonly merit: number;
  readonly virtues: ReadonlySet<Virtue>;
}

const LEAST_CURE = 0.3;

const WORTH: Readonly<Record<Virtue, number>> = {
  ...{ sweep: 0.2, free: 0.2, column: 0.1, falling: 0.1, rising: 0.1 },
  ...{ starts: 1, ends: 0.5, descends: 0, tree: 0.5, tallies: 0.5, yields: 0, count: 1.5, answers: 2 },
};

function virtuesOf({ n, isRight, failed, expected, actual, observation }: Score): Virtue[] {
  const { conduct, hasStarted, hasRightSize, isFruitless, depth = 0, fullBoards = 0 } = observation ?? {};
  const isRightTree = hasRightSize === true || (conduct !== undefined && worthOf(conduct) === RIGHT_CONDUCT);
  const tallies = fullBoards > 0 && actual === String(fullBoards);
  const shown: [Virtue, boolean | undefined][] = [
    ...SHARES.map((share): [Virtue, boolean] => [share, conduct?.[share] === 1]),
    ['starts', hasStarted],
    ['ends', !failed],
    ['descends', depth >= n - 1],
    // A search for one board that never finds it looks as thorough as a count.
    ['tree', isRightTree && (tallies || !isFruitless)],
    ['tallies', tallies],
    ['yields', Number(actual) > 0],
    ['count', isRight || (expected !== '' && actual === expected)],
    ['answers', isRight],
  ];
  return shown.flatMap(([virtue, holds]) => (holds ? virtue : []));
}

/** A virtue on one board may be luck, so it counts only if every board shows it. */
export function standingOf(scores: readonly Score[]): Standing {
  const [first = [], ...others] = scores.map(virtuesOf);
  const virtues = new Set(first.filter((virtue) => others.every((each) => each.includes(virtue))));
  // A right answer vouches for the search, in whatever way that goes about it.
  const earned = virtues.has('answers')
    ? Object.values(WORTH)
    : [...new Set([...virtues, ...(virtues.has('tree') ? SHARES : [])])].map((virtue) => WORTH[virtue]);
  const conducts = scores.map(({ observation }) =>
    virtues.has('tree') || virtues.has('answers')
      ? RIGHT_CONDUCT
      : observation?.conduct
        ? worthOf(observation.conduct)
        : 0,
  );
  const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
  return { merit: sum(earned) + sum(conducts) / Math.max(1, scores.length), virtues };
}

/** Whether something now holds that did not, and nothing that held is broken. */
export function isCure(before: Standing, after: Standing): boolean {
  if (after.virtues.has('answers')) return !before.virtues.has('answers');
  const telling: readonly Virtue[] = [...SHARES, 'tree', 'count'];
  return (
    after.merit > before.merit + LEAST_CURE &&
    telling.some((virtue) => after.virtues.has(virtue) && !before.virtues.has(virtue)) &&
    (after.virtues.has('ends') || !before.virtues.has('ends')) &&
    (after.virtues.has('yields') || !before.virtues.has('tallies')) &&
    // A search that ends at once keeps most rules for want of a chance to break them.
    (after.virtues.has('descends') || after.virtues.has('tree')) &&
    (!before.virtues.has('descends') ||
      telling.every((each) => !before.virtues.has(each) || after.virtues.has(each)))
  );
}

/**
 * A wrong test of squares hides what comes after it from the trials. If the program is right once that test, or its
 * undo, is mended, then the other parts were right as they stood.
 */
export function rulesSpared(mended: readonly (RuleId | undefined)[]): RuleId[] {
  const isOnlyTheTest = mended.length > 0 && mended.every((rule) => rule === 'safety' || rule === 'undo');
  if (!isOnlyTheTest) return [];
  return mended.includes('undo') ? ['goal', 'result'] : ['undo', 'goal', 'result'];
}

/** The rules that a version was seen to keep. */
export function rulesKept(standing: Standing | undefined): RuleId[] {
  const shows = (...virtues: Virtue[]): boolean => virtues.every((virtue) => standing?.virtues.has(virtue));
  const decidesRightly = shows('descends', 'free', 'column', 'falling', 'rising');
  const evidence: [RuleId, boolean][] = [
    ['runs', shows('starts', 'ends')],
    ['next-row', decidesRightly || shows('tree') || shows('descends', 'sweep', 'free')],
    ['every-square', shows('tree') || shows('descends', 'sweep')],
    ['safety', decidesRightly || shows('tree')],
    ['undo', shows('tree') || (decidesRightly && shows('ends'))],
    ['goal', shows('tallies')],
  ];
  return evidence.flatMap(([rule, holds]) => (holds ? rule : []));
}
