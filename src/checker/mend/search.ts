import type { Language } from '../languages/language';
import type { Slip } from '../report/findings/repairs';
import { readSource } from '../run/program';
import type { Source } from '../syntax/source';
import { contains } from '../syntax/span';
import { rewrites, untriedRewrites } from './afresh';
import { Agenda } from './agenda';
import { complaintsIn, isAnswered, isLineCleared } from './complaints';
import { draftOf, type Draft } from './draft';
import type { Examiner } from './examiner';
import { proposeMends } from './mends';
import { buildMends } from './mends/building';
import type { Mend } from './mends/mend';
import { withoutNeedlessSteps, type Mended } from './needless';
import { costOf, isEvident, type Repair } from './repair';
import { EVIDENCE, LEAST_GAIN, NOISE, PRICE, Round } from './round';
import { detourOf } from './rules';
import { isCure, type Standing, type Virtue } from './standing';
import type { Trials } from './trials';
import { lastExamination, pathTo, revisesAStep, versionAfter, type Version } from './version';

export interface Surroundings {
  readonly source: Source;
  readonly language: Language;
  readonly examiner: Examiner;
  /** The lines of the learner's text that a trace suspects, the likeliest first. */
  readonly suspects: readonly number[];
  /** A trace saw the search find just the solutions. */
  readonly isSearchRight: boolean;
  /** When small edits are given up, and when all is. */
  readonly lastCall: AbortSignal;
  readonly deadline: AbortSignal;
  readonly log: (line: string) => void;
  /** Told of each version whose step was seen to cure something. */
  readonly onCure: (version: Version) => void;
}

type Outcome = Promise<Mended | undefined>;

/** Faults that a copy can have and still pass the trials, since only the real check shows them. */
const UNSEEN: readonly Slip[] = ['no-first-value', 'array-too-small', 'shifted-index'];
const SIZE_OF_A_BOARD = /\b(?:[7-9]|1\d)\b/;

const PLAIN_COST = 0.7;
const BATCH = 500;
/** Real checks for one batch. More would mean that the trials tell nothing about this program. */
const MOST_CHECKS = 4;
/** How many tasks may cure nothing before parts are written afresh, and before a copy with those is taken. */
const [AFRESH_AFTER, SETTLE_AFTER] = [2, 5];
/** A part that is written afresh at no more cost than this is a small edit after all. */
const SMALL_REWRITE = 1.7;
const ALTERNATIVES = 3;

/** Where each kind of work on a version stands, beside the version's own rank. A cure is worth 1 or more. */
const RANKS = {
  evident: 2,
  likelyBuild: 0.5,
  otherEdits: 0.25,
  afresh: 0.1,
  otherBuild: -0.1,
  mereGain: -0.3,
  pairs: -0.2,
};

/** Takes one step at a time from the most promising version, and keeps a few others to fall back on. */
export class StepSearch {
  private readonly agenda = new Agenda<Mended>();
  private hasReserve = false;
  private readonly seen = new Set<string>();

  constructor(private readonly surroundings: Surroundings) {}

  async from(start: Version): Outcome {
    this.agenda.add({ rank: 0, run: () => this.visit(start, 0) });
    const mended = await this.agenda.work(this.surroundings.lastCall);
    return mended && withoutNeedlessSteps(mended, this.surroundings);
  }

  private enqueue(version: Version, rank: number): void {
    if (this.seen.has(version.revision.text)) return;
    this.seen.add(version.revision.text);
    this.agenda.add({ rank, run: () => this.visit(version, rank) });
  }

  private sourceOf({ revision }: Version): Promise<Source> {
    return readSource(revision.text, this.surroundings.language);
  }

  private async visit(version: Version, rank: number): Outcome {
    const { examiner, log, language } = this.surroundings;
    log(`Step ${version.step}: ${version.faults.map(({ slip, after }) => `${slip} (${after})`).join(', ')}`);
    const source = await this.sourceOf(version);
    // A real check is dear, and needed only while the last one could not show how the program prints.
    if (!version.examination && needsAnotherLook(version)) await this.glanceAt(version, source, examiner);
    const examination = lastExamination(version);
    if (!examination) return undefined;
    const complaints = version.examination ? complaintsIn(examination.report) : [];
    const draft = await draftOf(source, language, examination.ran?.judge.shape.calling);
    if (!draft) return undefined;
    if (!examination.ran) {
      const before = version.parent && lastExamination(version.parent);
      const isOnCourse = version.faults.length === 0 || version.isCure;
      if (!isOnCourse && !(before && isLineCleared(before.report, examination.report))) return undefined;
      const offset = isOnCourse ? RANKS.evident : RANKS.mereGain;
      for (const mend of buildMends(draft, complaints).slice(0, MOST_CHECKS))
        this.enqueue(versionAfter(version, draft, [mend], ['runs']), rank + offset - mend.cost);
      for (const repair of isOnCourse ? untriedRewrites(draft, complaints[0]?.line) : [])
        this.enqueue(versionAfter(version, draft, repair, []), rank - costOf(repair) / 100);
      return undefined;
    }
    if (version.examination?.report.verdict === 'accepted') return this.examine(version, rank);

    const mends = proposeMends(draft, complaints, (mend) => this.surchargeOf(version, draft, mend)).filter(
      (mend) => !revisesAStep(version, draft, [mend]),
    );
    const round = new Round(draft, mends, examination.ran);
    // What a crash plainly asks for comes first, and needs no trials.
    const asked = mends.find(({ isComplainedOf, cost }) => isComplainedOf && cost <= PLAIN_COST);
    if (!asked) return this.tryEdits(version, rank, round);
    this.enqueue(versionAfter(version, draft, [asked], ['runs']), rank + RANKS.evident);
    this.agenda.add({ rank, run: () => this.tryEdits(version, rank, round) });
    return undefined;
  }

  private async tryEdits(version: Version, rank: number, round: Round): Outcome {
    const { draft } = round;
    const { lastCall } = this.surroundings;
    const { firstEdits } = draft.mending.trials;
    const trials = await round.build(round.singles.slice(0, firstEdits), lastCall);
    const standing = trials && (await round.open(trials));
    if (!trials || !standing) return undefined;
    version.standing = standing;
    if (round.passesUnchanged) {
      if (!version.examination) return this.examine(version, rank);
      return this.forUnseenFault(version, rank, round, trials);
    }
    if (!this.isWorthGoingOn(version, standing)) return undefined;

    const later = (offset: number, repairs: () => readonly Repair[]): void => {
      const run = async (): Outcome => {
        const wanted = repairs();
        const more = wanted.length > 0 ? await round.build(wanted, lastCall) : undefined;
        return more && this.sift(version, rank, round, more, standing);
      };
      this.agenda.add({ rank: rank + offset, run });
    };
    later(RANKS.otherEdits, () => round.singles.slice(firstEdits));
    later(RANKS.pairs, () => round.pairs());
    const isSound = version.isCure === true || version.faults.every(({ rule }) => rule === 'runs');
    this.agenda.add({
      rank: rank + RANKS.afresh,
      dueAfter: isSound ? AFRESH_AFTER : undefined,
      run: () => this.writeAfresh(version, rank, round, standing),
    });
    return this.sift(version, rank, round, trials, standing);
  }

  /** A copy that is right with parts written afresh is kept in reserve, while small edits still cure something. */
  private async writeAfresh(version: Version, rank: number, round: Round, standing: Standing): Outcome {
    const { draft } = round;
    const repairs = rewrites(draft)
      .map((repair) => repair.map((mend) => this.atSuspect(version, draft, mend)))
      .filter((repair) => !revisesAStep(version, draft, repair, ['runs']))
      .slice(0, draft.mending.trials.firstEdits);
    if (this.hasReserve || repairs.length === 0) return undefined;
    const trials = await round.build(repairs, this.surroundings.deadline);
    if (!trials) return undefined;
    const survivors = await round.survivors(trials, trials.held);
    const next = (repair: Repair): Version => versionAfter(version, draft, repair, round.rulesOf(repair));
    if (survivors.length === 0) {
      const isTest = (repair: Repair): boolean => repair.every(({ slip }) => slip.startsWith('test-'));
      await this.queueAdvances(version, rank, round, trials, standing, isTest);
      return undefined;
    }
    const settle = (): Outcome => {
      this.hasReserve = false;
      return this.firstMended(survivors, next, rank + RANKS.evident);
    };
    if (survivors.some((repair) => costOf(repair) <= SMALL_REWRITE)) return settle();
    this.hasReserve = true;
    this.agenda.add({ rank: rank + RANKS.mereGain, dueAfter: SETTLE_AFTER, run: settle });
    return undefined;
  }

  private async glanceAt(version: Version, source: Source, examiner: Examiner): Promise<void> {
    const earlier = lastExamination(version);
    version.examination = await examiner.glance(source, earlier);
    const { faults, parent, isGuess } = version;
    if (!earlier || !parent || isGuess || faults.length === 0 || faults.some(({ rule }) => rule !== 'runs'))
      return;
    const hasBecomeWhole = !source.root.isBroken && (await this.sourceOf(parent)).root.isBroken === true;
    if (isAnswered(earlier.report, version.examination.report, hasBecomeWhole)) this.cure(version);
  }

  /** A version that had a build of its own is measured only now. */
  private isWorthGoingOn(version: Version, standing: Standing): boolean {
    const earlier = pathTo(version)
      .slice(0, -1)
      .flatMap((each) => each.standing ?? []);
    const before = earlier.at(-1);
    if (!before) return true;
    const lastCured =
      pathTo(version)
        .slice(0, -1)
        .findLast(({ isCure }) => isCure)?.standing ?? earlier[0];
    const hasBroken =
      before.virtues.has('ends') &&
      before.virtues.has('starts') === standing.virtues.has('starts') &&
      !standing.virtues.has('ends');
    const isHarmless = version.isEvident === true && !hasBroken && standing.merit >= before.merit - NOISE;
    if (isHarmless || isCure(lastCured ?? before, standing)) this.cure(version);
    const slips = version.faults.map(({ slip }) => slip);
    const least = before.merit + (slips.some((slip) => UNSEEN.includes(slip)) ? 0 : LEAST_GAIN);
    // A test that is written afresh and cures nothing is only another wrong test.
    const isGain = standing.merit >= least && !slips.some((slip) => slip.startsWith('test-'));
    return version.isCure === true || isGain || version.isRewrite === true;
  }

  private cure(version: Version): void {
    version.isCure = true;
    this.agenda.noteCure();
    this.surroundings.onCure(version);
  }

  /** A part that is written afresh is told at the line in it that the trace suspects. */
  private atSuspect(version: Version, draft: Draft, mend: Mend): Mend {
    const replaced = draft.statements.filter(({ start }) =>
      mend.changes.some((change) => contains(change, { start, end: start + 1 })),
    );
    const [suspect] = this.surroundings.suspects.flatMap((line) =>
      replaced.filter(({ start }) => this.lineOf(version, draft, start) === line),
    );
    return suspect ? { ...mend, at: suspect.start } : mend;
  }

  /** In the learner's own text. */
  private lineOf({ revision }: Version, draft: Draft, offset: number): number {
    return this.surroundings.source.lineAt(revision.originalOffset(draft.sourceOffset(offset)));
  }

  private surchargeOf(version: Version, draft: Draft, mend: Mend): number {
    const { suspects, isSearchRight } = this.surroundings;
    const traced = isSearchRight ? new Set<Virtue>(['starts', 'tree']) : undefined;
    const place = suspects.indexOf(this.lineOf(version, draft, mend.at));
    return detourOf(draft, mend, version.standing?.virtues ?? traced) - (place < 0 ? 0 : 0.15 / (place + 1));
  }

  /** Checks the copies that are right on the trials, and queues those that only do better. */
  private async sift(
    version: Version,
    rank: number,
    round: Round,
    trials: Trials,
    standing: Standing,
  ): Outcome {
    const next = (repair: Repair): Version =>
      versionAfter(version, round.draft, repair, round.rulesOf(repair));
    const alone = needingABuild(trials);
    for (let start = 0; start < trials.held.length; start += BATCH) {
      const survivors = await round.survivors(trials, trials.held.slice(start, start + BATCH));
      // A counter's first value competes with the survivors, which may only make up for it further on.
      const rivals = survivors.length > 0 ? alone.filter(([mend]) => mend?.slip === 'wrong-value') : [];
      const mended = await this.firstMended([...survivors, ...rivals], next, rank + RANKS.evident);
      if (mended) return mended;
    }
    await this.queueAdvances(version, rank, round, trials, standing, () => true);
    return undefined;
  }

  private async queueAdvances(
    version: Version,
    rank: number,
    round: Round,
    trials: Trials,
    standing: Standing,
    isWanted: (repair: Repair) => boolean,
  ): Promise<void> {
    const next = (repair: Repair): Version =>
      versionAfter(version, round.draft, repair, round.rulesOf(repair));
    const alone = needingABuild(trials).filter(isWanted);
    const advances = await round.advances(trials, trials.held.filter(isWanted), standing);
    const isSure = (repair: Repair, after: Standing): boolean => isCure(standing, after) || isEvident(repair);
    const sure = advances.filter(({ repair, standing: after }) => isSure(repair, after));
    const others = advances.filter((advance) => !sure.includes(advance));
    for (const { repair, standing: after } of [
      ...sure.slice(0, ALTERNATIVES),
      ...others.slice(0, ALTERNATIVES - 1),
    ]) {
      const gain = Math.max(0, after.merit - standing.merit);
      const bonus = isEvident(repair) ? EVIDENCE : 1;
      const offset = isSure(repair, after)
        ? bonus + gain - PRICE * costOf(repair)
        : RANKS.mereGain + gain / 5;
      this.enqueue(Object.assign(next(repair), { standing: after }), rank + offset);
    }
    // What a crash complains of may be cured without any change that a trial can see.
    const complained = trials.held.filter(([mend, other]) => !other && mend?.isComplainedOf);
    for (const repair of complained.slice(0, 1)) this.enqueue(next(repair), rank + RANKS.likelyBuild);
    const hasCrashed =
      round.unchanged?.failed === true || lastExamination(version)?.ran?.review.overrunsArray;
    const builds = alone.filter(([mend]) => hasCrashed === true || mend?.slip !== 'array-too-small');
    for (const repair of builds.slice(0, MOST_CHECKS)) {
      const isLikely = repair.some((mend) => mend.isRewrite ?? mend.slip === 'array-too-small');
      const offset = isEvident(repair) ? EVIDENCE : isLikely ? RANKS.likelyBuild : RANKS.otherBuild;
      this.enqueue(next(repair), rank + offset - costOf(repair) / 100);
    }
  }

  /** The version passes the trials as it is, so they could only rule out the edits that break it. */
  private async forUnseenFault(version: Version, rank: number, round: Round, trials: Trials): Outcome {
    const { review } = version.examination?.ran ?? {};
    const slips: readonly Slip[] = review?.keepsState
      ? ['missing-reset']
      : review?.lacksReturn
        ? ['missing-return']
        : UNSEEN;
    const isLikely = ({ slip }: Mend): boolean => slips.includes(slip);
    const isNear = ({ at }: Mend): boolean => review?.blamedLines.includes(round.draft.lineAt(at)) === true;
    const rule = review?.keepsState
      ? 'result'
      : review?.report.verdict === 'runtime-error'
        ? 'runs'
        : undefined;
    const next = (repair: Repair): Version => versionAfter(version, round.draft, repair, [rule]);
    for (const isWanted of [isLikely, isNear]) {
      const wanted = (repairs: readonly Repair[]): Repair[] =>
        repairs.filter((repair) => repair.some(isWanted));
      const alone = wanted(trials.unheld).filter(([mend]) => mend?.isWorthABuild);
      const survivors = await round.survivors(trials, wanted(trials.held));
      const mended = await this.firstMended(
        [...survivors, ...alone],
        next,
        isWanted === isLikely ? rank - 1 : undefined,
      );
      if (mended) return mended;
    }
    return undefined;
  }

  /** Those that fail are gone on from at `rank`, if one is given. */
  private async firstMended(
    repairs: readonly Repair[],
    next: (repair: Repair) => Version,
    rank?: number,
  ): Outcome {
    const versions = repairs
      .toSorted((a, b) => costOf(a) - costOf(b))
      .map(next)
      .filter(({ revision }) => !this.seen.has(revision.text));
    for (const [index, version] of versions.slice(0, MOST_CHECKS).entries()) {
      if (index > 0) this.surroundings.deadline.throwIfAborted();
      const mended = await this.examine(version, index === 0 ? rank : undefined);
      if (mended) return mended;
      // A fault of another kind is left, which the other copies have too.
      if (index === 0 && version.isCure) return undefined;
    }
    return undefined;
  }

  private async examine(version: Version, rank?: number): Outcome {
    const { examiner, log } = this.surroundings;
    const earlier = version.parent && lastExamination(version.parent);
    const wasWrongOnTrials = version.parent?.standing?.virtues.has('answers') === false;
    const { pass, ...examination } = await examiner.examine(await this.sourceOf(version), earlier, () => {
      if (wasWrongOnTrials) this.cure(version);
    });
    const hasSize = version.faults.some(
      ({ slip, after }) => slip !== 'array-too-small' && SIZE_OF_A_BOARD.test(after),
    );
    const { ran } = examination;
    const passes = pass && ran && (await examiner.holdsBeyond(ran.judge, Number(hasSize)));
    log(
      `The copy with ${version.faults.map(({ slip }) => slip).join(' and ')} ${passes ? 'passes' : 'fails'} the check.`,
    );
    if (passes) return { version, pass };
    this.seen.add(version.revision.text);
    if (pass) version.isCure = false;
    if (!ran || pass || rank === undefined) return undefined;
    version.examination = examination;
    const hasOtherFault =
      ran.review.keepsState || ran.review.overrunsArray || ran.review.report.verdict === 'runtime-error';
    if (hasOtherFault && wasWrongOnTrials) this.cure(version);
    this.agenda.add({
      rank: version.isCure ? rank : rank - RANKS.evident,
      run: () => this.visit(version, rank),
    });
    return undefined;
  }
}

/** No switch can hold these, or they leave no footprints until the text is parsed again. */
function needingABuild({ held, unheld }: Trials): Repair[] {
  return [...unheld, ...held.filter(([mend]) => mend?.isRewrite)].filter(
    ([mend, other]) => !other && (mend?.isWorthABuild ?? mend?.isEvident),
  );
}

function needsAnotherLook(version: Version): boolean {
  const { report, ran } = lastExamination(version) ?? {};
  if (!ran || version.faults.every(({ rule }) => rule === 'runs')) return true;
  const hasShownAnswer = report?.cases.some(
    ({ n, actual, output }) => n >= 4 && (Number(actual) > 0 || (!!output && actual === undefined)),
  );
  const { virtues } = version.standing ?? {};
  return (
    !hasShownAnswer &&
    !ran.judge.shape.calling.function &&
    virtues?.has('tree') === true &&
    virtues.has('ends')
  );
}
