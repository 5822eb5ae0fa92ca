// Which known mistakes may be named. Different mistakes can give the same counts, so counts only propose.
import type { Square } from '../../../queens/position';
import type { FindingCode, MistakeCode } from '../../report/findings';
import type { Slip } from '../../report/findings/repairs';
import { keyOf } from '../../judge/problems/boardFaults';
import { HYPOTHESES, MISTAKES, type Hypothesis } from './mistakes';
import { queensOf, type Model } from './models';

/** Every model is run on each size, so the sizes stay small. */
export const MAX_MODELLED_SIZE = 7;
const MAX_MODELLED_COUNT = 10_000;
/** Fewer counts than this fit too many mistakes to name any. */
const LEAST_COUNTS = 4;
/** This many counts above 0, if several are wrong, do not fit a model by chance. */
const LEAST_TELLING_COUNTS = 3;
/** Programs often answer the sizes below this by a special case. */
const FIRST_SEARCHED_SIZE = 4;

export interface Count {
  readonly n: number;
  readonly expected: string;
  readonly actual: string;
}

export interface Evidence {
  /** In order of N. */
  readonly counts: readonly Count[];
  /** By N, the boards that a trace saw the program count. */
  readonly boards: ReadonlyMap<number, readonly (readonly Square[])[]>;
  /** What a trace found at the first wrong step. */
  readonly wrongStep?: FindingCode;
  /** The edits of a fix that passed. */
  readonly slips: readonly Slip[];
}

export const isWrong = ({ expected, actual }: Count): boolean => actual !== expected;

function givesCounts(model: Model, counts: readonly Count[]): boolean {
  return counts.every(({ n, actual }) => {
    let count = 0;
    model(n, () => count++);
    return String(count) === actual;
  });
}

/** A mistake in one diagonal has a twin in the other, and a program may fill columns where a model fills rows. */
const VIEWS: readonly ((square: Square, n: number) => Square)[] = [
  (square) => square,
  ([row, column], n) => [row, n - 1 - column],
  ([row, column]) => [column, row],
  ([row, column], n) => [n - 1 - column, row],
];

function countsSameBoards(model: Model, seen: Evidence['boards']): boolean {
  return VIEWS.some((view) =>
    [...seen].every(([n, boards]) => {
      const modelled: string[] = [];
      model(n, (columns) => modelled.push(keyOf(queensOf(columns).map((queen) => view(queen, n)))));
      return modelled.sort().join() === boards.map(keyOf).sort().join();
    }),
  );
}

/** True or false where a trace can say. No boards at all say nothing, as a series of zeros does not. */
function traceAgrees({ codes, model }: Hypothesis, { boards, wrongStep }: Evidence): boolean | undefined {
  const steps = codes.flatMap((code) => MISTAKES[code].wrongSteps);
  if (wrongStep && !steps.includes(wrongStep)) return false;
  if (codes.some((code) => MISTAKES[code].isInTheSum) || [...boards.values()].flat().length === 0)
    return undefined;
  return countsSameBoards(model, boards);
}

function fixAgrees({ codes }: Hypothesis, { slips }: Evidence): boolean {
  return codes.every((code) => MISTAKES[code].slips.some((slip) => slips.includes(slip)));
}

/** The mistakes that give the program's counts and that its trace, or else its fix, bears out. */
export function diagnose(evidence: Evidence): MistakeCode[] {
  const modelled = evidence.counts.filter(
    ({ n, actual }) => n <= MAX_MODELLED_SIZE && Number(actual) <= MAX_MODELLED_COUNT,
  );
  const searched = modelled.filter((count) => count.n >= FIRST_SEARCHED_SIZE || isWrong(count));
  const counts = searched.length >= LEAST_COUNTS ? searched : modelled;
  if (counts.length < LEAST_COUNTS || !counts.some(isWrong)) return [];
  const aboveZero = counts.filter(({ n, actual }) => n >= FIRST_SEARCHED_SIZE && actual !== '0');
  const isTelling = aboveZero.length >= LEAST_TELLING_COUNTS && aboveZero.filter(isWrong).length > 1;
  const hasFix = evidence.slips.length > 0;
  // The counts of a program with several faults can fit a mistake that it does not have.
  const isPossible = (each: Hypothesis): boolean =>
    evidence.slips.length <= 1 || (isTelling && fixAgrees(each, evidence));

  const candidates = HYPOTHESES.filter((each) => isPossible(each) && givesCounts(each.model, counts)).map(
    (each) => ({
      ...each,
      byTrace: traceAgrees(each, evidence),
      byFix: fixAgrees(each, evidence),
    }),
  );
  const traced = candidates.filter(({ byTrace, byFix }) => byTrace && (isTelling || byFix || !hasFix));
  const open = candidates.filter(({ byTrace, byFix, codes }) => {
    if (byTrace !== undefined) return false;
    if (!isTelling) return byFix && codes.every((code) => evidence.slips.some((slip) => slip === code));
    return byFix || !hasFix || codes.every((code) => MISTAKES[code].isInTheSum);
  });
  // Where two explanations are left, either may be false.
  const [first, ...others] = traced.length > 0 ? traced : open;
  return first && others.every(({ codes }) => String(codes) === String(first.codes)) ? [...first.codes] : [];
}
