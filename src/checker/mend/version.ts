import type { RuleId } from '../report/checklist';
import type { Slip } from '../report/findings/repairs';
import type { Source } from '../syntax/source';
import type { Draft } from './draft';
import type { Examination } from './examiner';
import { editsOf, type Repair } from './repair';
import type { Revision } from './revision';
import type { Standing } from './standing';

/** One fault, as the learner is told of it. Offsets are in their own text. */
export interface Fault {
  readonly slip: Slip;
  readonly before: string;
  readonly after: string;
  readonly at: number;
  /** Where else its mend changes what they wrote. */
  readonly alsoAt: readonly number[];
  readonly rule?: RuleId;
}

/** The program after some steps. */
export interface Version {
  readonly revision: Revision;
  readonly parent?: Version;
  /** The number of the step that made it, from 1, and what that step mended. One that silences prints has none. */
  readonly step: number;
  readonly faults: readonly Fault[];
  /** The text alone shows that its step is needed. */
  readonly isEvident?: boolean;
  readonly isRewrite?: boolean;
  /** Other edits would end the same complaint, so that does not show this one to be right. */
  readonly isGuess?: boolean;
  /** What its own real check showed, if it had one. */
  examination?: Examination;
  standing?: Standing;
  /** Its step was seen to make a rule hold. */
  isCure?: boolean;
}

/** From the learner's own text to this version. */
export function pathTo(version: Version): Version[] {
  return [...(version.parent ? pathTo(version.parent) : []), version];
}

export function lastExamination(version: Version): Examination | undefined {
  return pathTo(version).findLast(({ examination }) => examination)?.examination;
}

/** The steps that mend something and are still part of the version. */
export function stepsOf(version: Version): Version[] {
  return pathTo(version).filter(
    ({ faults, step }) => faults.length > 0 && version.revision.edits((each) => each === step).length > 0,
  );
}

/** These write new code, in which the learner's other faults may live on. */
const REWRITES: readonly Slip[] = ['greedy', 'every-row', 'search-afresh'];

const GUESSED: readonly Slip[] = ['unknown-name', 'wrong-value', 'belongs-inside'];

/** An edit of what an earlier step wrote would show that step to be wrong. */
export function revisesAStep(
  version: Version,
  draft: Draft,
  repair: Repair,
  except: readonly RuleId[] = [],
): boolean {
  const path = pathTo(version);
  return editsOf(draft, repair)
    .flatMap((edit) => version.revision.stepsUnder(edit))
    .some((step) =>
      path[step]?.faults.some(
        ({ slip, rule }) => !REWRITES.includes(slip) && !(rule && except.includes(rule)),
      ),
    );
}

export function versionAfter(
  parent: Version,
  draft: Draft,
  repair: Repair,
  rules: readonly (RuleId | undefined)[],
): Version {
  const { revision } = parent;
  const original = (offset: number): number => revision.originalOffset(draft.sourceOffset(offset));
  const faults = repair.map(({ slip, before, after, at, changes, whole }, index) => ({
    ...{ slip, before, after, rule: rules[index] },
    at: original(at),
    // Lines that are added have no number yet. Among other changes, the line above stands for them.
    alsoAt: changes
      .filter(({ start, end, text }) => start < end || !text.startsWith('\n') || whole)
      .map(({ start, end }) => original(start + Number(start < end && draft.text[start] === '\n'))),
  }));
  const step = parent.step + 1;
  const isEvident = repair.every((mend) => mend.isEvident && !mend.isRewrite && !mend.isComplainedOf);
  return {
    revision: revision.with(editsOf(draft, repair), step),
    parent,
    step,
    faults,
    isEvident,
    isRewrite: repair.some((mend) => mend.isRewrite ?? mend.slip === 'search-afresh'),
    isGuess: repair.some((mend) => GUESSED.includes(mend.slip) && !mend.isEvident),
  };
}

/** Edits that cure nothing alone. More of them before a cure may only be making up for each other. */
const MOST_UNPROVEN = 1;

/**
 * Whether the first steps to a version may be offered with no fix behind them. An edit can make one rule hold by
 * chance, so the text or a complaint must show the slip, or it must lead on to a search that is right as a whole, on
 * more than one case.
 */
export function isConvincing(version: Version, hasSeveralCases: boolean): boolean {
  const steps = pathTo(version).filter(({ faults }) => faults.length > 0);
  const first = steps.slice(0, steps.findIndex(({ isCure }) => isCure) + 1);
  const { virtues } = version.standing ?? {};
  if (!version.isCure || first.length > MOST_UNPROVEN + 1) return false;
  const isWhole = !virtues || virtues.has('tree') || (virtues.has('count') && virtues.has('tallies'));
  // A part that is written afresh later makes the search right whatever came before.
  const isBorneOut = steps
    .slice(first.length)
    .every(({ faults }) => faults.every(({ slip }) => !slip.endsWith('-afresh')));
  if (isWhole && hasSeveralCases && isBorneOut) return true;
  return first.every(
    ({ isEvident, faults }) => isEvident === true || faults.every(({ rule }) => rule === 'runs'),
  );
}

export function linesOf({ at, alsoAt }: Fault, source: Source): number[] {
  return [at, ...alsoAt].map((offset) => source.lineAt(offset));
}
