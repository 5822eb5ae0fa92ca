// Which copies are worth going on from, and how soon.
import { costOf, isEvident, UNCHANGED, type Repair } from './repair';
import { EVIDENCE, PRICE, type Advance, type Round } from './round';
import { isCure, type Standing } from './standing';
import type { Trials } from './trials';

/** Where each kind of work on a version stands, beside the version's own rank. A cure is worth 1 or more. */
export const RANKS = {
  evident: 2,
  likelyBuild: 0.5,
  rewritten: 0.4,
  otherEdits: 0.25,
  otherBuild: -0.1,
  mereGain: -0.3,
  pairs: -0.2,
};

/** Real checks for one batch. More would mean that the trials tell nothing about this program. */
export const MOST_CHECKS = 4;
const ALTERNATIVES = 3;

export interface Lead {
  readonly repair: Repair;
  readonly offset: number;
  /** Unknown until the copy has had a build of its own. */
  readonly standing?: Standing;
}

/** No switch can hold these, or they leave no footprints until the text is parsed again. */
export function needingABuild({ held, unheld }: Trials): Repair[] {
  return [...unheld, ...held.filter(([mend]) => mend?.isRewrite)].filter(
    ([mend, other]) => !other && (mend?.isWorthABuild ?? mend?.isEvident),
  );
}

function measured(advances: readonly Advance[], before: Standing): Lead[] {
  const sure = advances.filter(({ repair, standing }) => isCure(before, standing) || isEvident(repair));
  const others = advances.filter((advance) => !sure.includes(advance));
  const gainOf = ({ standing }: Advance): number => Math.max(0, standing.merit - before.merit);
  return [
    ...sure.slice(0, ALTERNATIVES).map((each) => ({
      ...each,
      offset: (isEvident(each.repair) ? EVIDENCE : 1) + gainOf(each) - PRICE * costOf(each.repair),
    })),
    ...others
      .slice(0, ALTERNATIVES - 1)
      .map((each) => ({ ...each, offset: RANKS.mereGain + gainOf(each) / 5 })),
  ];
}

function unmeasured(trials: Trials, hasCrashed: boolean): Lead[] {
  // What a crash complains of may be cured without any change that a trial can see.
  const complained = trials.held.filter(([mend, other]) => !other && mend?.isComplainedOf);
  // What the text shows may be hidden from the trials by another fault.
  const silent = trials.held.filter(([mend, other]) => !other && mend?.isEvident && mend.isWorthABuild);
  const builds = [...silent, ...needingABuild(trials)].filter(
    ([mend]) => hasCrashed || mend?.slip !== 'array-too-small',
  );
  return [
    ...complained.slice(0, 1).map((repair) => ({ repair, offset: RANKS.likelyBuild })),
    ...builds.slice(0, MOST_CHECKS).map((repair) => {
      const isLikely = repair.some((mend) => mend.isRewrite ?? mend.slip === 'array-too-small');
      const offset = isEvident(repair) ? EVIDENCE : isLikely ? RANKS.likelyBuild : RANKS.otherBuild;
      return { repair, offset: offset - costOf(repair) / 100 };
    }),
  ];
}

/** Among `repairs`, none of which is right. */
export async function leadsIn(
  round: Round,
  trials: Trials,
  repairs: readonly Repair[],
  before: Standing,
  hasCrashed: boolean,
): Promise<Lead[]> {
  return [
    ...measured(await round.advances(trials, repairs, before), before),
    ...unmeasured(trials, hasCrashed),
  ];
}

/**
 * A search that relies on nothing of the learner's is right, so if its copy still fails, a fault lies outside it. The way
 * on is the nearest rewrite that prints the same.
 */
export function rewrittenLead(round: Round, rewrites: readonly Repair[]): Lead[] {
  const sure = rewrites.find(
    (repair) => repair.some((mend) => mend.isSelfReliant) && round.outputOf(repair) !== undefined,
  );
  const output = sure && round.outputOf(sure);
  const [repair] = rewrites
    .filter((each) => round.outputOf(each) === output)
    .sort((a, b) => costOf(a) - costOf(b));
  return sure && repair && output !== round.outputOf(UNCHANGED) ? [{ repair, offset: RANKS.rewritten }] : [];
}
