import type { Language } from '../languages/language';
import type { Slip } from '../report/findings/repairs';
import { readSource } from '../run/program';
import { hasSideEffects } from '../run/sideEffects';
import type { Source } from '../syntax/source';
import { rewrites, untriedRewrites } from './afresh';
import { Agenda, type Task } from './agenda';
import { complaintsIn, isAnswered, isLineCleared } from './complaints';
import { needsAnotherLook, progressOf, UNSEEN } from './cures';
import { draftOf, type Draft } from './draft';
import type { Examination, Examiner } from './examiner';
import { leadsIn, MOST_CHECKS, needingABuild, RANKS, rewrittenLead, type Lead } from './leads';
import { proposeMends } from './mends';
import { buildMends } from './mends/building';
import type { Mend } from './mends/mend';
import { withoutNeedlessSteps, type Mended } from './needless';
import { costOf, type Repair } from './repair';
import { Round } from './round';
import type { Standing } from './standing';
import { Suspicion, type Traced } from './suspicion';
import type { Trials } from './trials';
import { lastExamination, revisesAStep, versionAfter, type Version } from './version';

export interface Workshop extends Traced {
  readonly language: Language;
  readonly examiner: Examiner;
  readonly deadline: AbortSignal;
  readonly log: (line: string) => void;
  /** Told of each version whose step was seen to cure something. */
  readonly onCure: (version: Version) => void;
}

type Outcome = Promise<Mended | undefined>;

/** A version that is being worked on. */
interface Visit {
  readonly version: Version;
  readonly rank: number;
  readonly round: Round;
}

const SIZE_OF_A_BOARD = /\b(?:[7-9]|1\d)\b/;
const PLAIN_COST = 0.7;
/** Most slips are among the likeliest few edits, so those are tried before copies that may be slow. */
const [LIKELIEST, BATCH] = [50, 500];
/** The cost of one that changes three lines or so. */
const SMALL_REWRITE = 1.7;

const after = ({ version, round }: Visit, repair: Repair): Version =>
  versionAfter(version, round.draft, repair, round.rulesOf(repair));

const smallIn = ({ held }: Trials): Repair[] => held.filter((repair) => repair.every(({ whole }) => !whole));

/** Takes one step at a time from the most promising version, and keeps a few others to fall back on. */
export class StepSearch {
  private readonly agenda: Agenda<Mended>;
  private reserveCost = Infinity;
  private readonly seen = new Set<string>();

  constructor(private readonly workshop: Workshop) {
    this.agenda = new Agenda(workshop.deadline);
  }

  async from(start: Version): Outcome {
    this.enqueue(start, 0);
    const mended = await this.agenda.work();
    return mended && withoutNeedlessSteps(mended, this.workshop);
  }

  private enqueue(version: Version, rank: number): void {
    if (this.seen.has(version.revision.text)) return;
    this.seen.add(version.revision.text);
    this.agenda.add(rank, () => this.visit(version, rank));
  }

  private follow(visit: Visit, leads: readonly Lead[]): void {
    for (const { repair, offset, standing } of leads)
      this.enqueue(Object.assign(after(visit, repair), { standing }), visit.rank + offset);
  }

  private cure(version: Version): void {
    version.isCure = true;
    this.agenda.noteCure();
    this.workshop.onCure(version);
  }

  private sourceOf({ revision }: Version): Promise<Source> {
    return readSource(revision.text, this.workshop.language);
  }

  private async visit(version: Version, rank: number): Outcome {
    const { log, language, deadline } = this.workshop;
    log(`Step ${version.step}: ${version.faults.map(({ slip, after }) => `${slip} (${after})`).join(', ')}`);
    const source = await this.sourceOf(version);
    // Notes that stand as code may look like calls of anything, so a text that does not build is screened only now.
    if (!version.examination && hasSideEffects(source, language)) return undefined;
    if (!version.examination && needsAnotherLook(version)) await this.glanceAt(version, source);
    const examination = lastExamination(version);
    const draft = await draftOf(source, language, examination?.ran?.judge.shape.calling);
    if (!examination || !draft) return undefined;
    if (!examination.ran) {
      this.makeItBuild(version, rank, draft, examination);
      return undefined;
    }
    if (version.examination?.report.verdict === 'accepted') return this.examine(version, rank);

    const complaints = version.examination ? complaintsIn(examination.report) : [];
    const mends = proposeMends(
      draft,
      complaints,
      new Suspicion(this.workshop, version, draft).surchargeOf,
    ).filter((mend) => !revisesAStep(version, draft, [mend]));
    const visit = { version, rank, round: new Round(draft, mends, examination.ran, deadline) };
    // What a crash plainly asks for comes first, and needs no trials.
    const asked = mends.find(({ isComplainedOf, cost }) => isComplainedOf && cost <= PLAIN_COST);
    if (!asked) return this.tryEdits(visit);
    this.enqueue(versionAfter(version, draft, [asked], ['runs']), rank + RANKS.evident);
    this.agenda.add(rank, () => this.tryEdits(visit));
    return undefined;
  }

  private async glanceAt(version: Version, source: Source): Promise<void> {
    const earlier = lastExamination(version);
    version.examination = await this.workshop.examiner.glance(source, earlier);
    const { faults, parent, isGuess } = version;
    if (!earlier || !parent || isGuess || faults.length === 0 || faults.some(({ rule }) => rule !== 'runs'))
      return;
    const hasBecomeWhole = !source.root.isBroken && (await this.sourceOf(parent)).root.isBroken === true;
    if (isAnswered(earlier.report, version.examination.report, hasBecomeWhole)) this.cure(version);
  }

  private makeItBuild(version: Version, rank: number, draft: Draft, { report }: Examination): void {
    const before = version.parent && lastExamination(version.parent);
    const isOnCourse = version.faults.length === 0 || version.isCure === true;
    if (!isOnCourse && !(before && isLineCleared(before.report, report))) return;
    const [complaints, offset] = [complaintsIn(report), isOnCourse ? RANKS.evident : RANKS.mereGain];
    for (const mend of buildMends(draft, complaints).slice(0, MOST_CHECKS))
      this.enqueue(versionAfter(version, draft, [mend], ['runs']), rank + offset - mend.cost);
    for (const repair of isOnCourse ? untriedRewrites(draft, complaints[0]?.line) : [])
      this.enqueue(versionAfter(version, draft, repair, []), rank - costOf(repair) / 100);
  }

  /** The first build holds the likeliest small edits, and the parts that are written afresh. */
  private async tryEdits(visit: Visit): Outcome {
    const { version, rank, round } = visit;
    const { draft } = round;
    const { firstEdits } = draft.mending.trials;
    const { placed } = new Suspicion(this.workshop, version, draft);
    const afresh = rewrites(draft)
      .filter((repair) => !revisesAStep(version, draft, repair, ['runs']))
      .slice(0, firstEdits / 2)
      .map((repair) => repair.map(placed));
    const trials = await round.build([...round.singles.slice(0, firstEdits), ...afresh]);
    const standing = trials && (await round.open(trials));
    if (!trials || !standing) return undefined;
    version.standing = standing;
    if (round.passesUnchanged)
      return version.examination ? this.forUnseenFault(visit, trials) : this.examine(version, rank);
    const progress = progressOf(version, standing);
    if (progress === 'none') return undefined;
    if (progress === 'cure') this.cure(version);

    const later = (offset: number, repairs: () => readonly Repair[]): void => {
      this.agenda.add(rank + offset, async () => {
        const wanted = repairs();
        const more = wanted.length > 0 ? await round.build(wanted) : undefined;
        return more && this.sift(visit, more, standing);
      });
    };
    later(RANKS.otherEdits, () => round.singles.slice(firstEdits));
    later(RANKS.pairs, () => round.pairs());
    const mended = await this.firstRight(visit, trials, smallIn(trials).slice(0, LIKELIEST));
    if (mended) return mended;
    const rewritten = await this.siftRewrites(visit, trials, afresh);
    return (await this.sift(visit, trials, standing)) ?? rewritten?.();
  }

  /** A copy that is right with parts written afresh waits while small edits cure something, unless it is small itself. */
  private async siftRewrites(
    visit: Visit,
    trials: Trials,
    afresh: readonly Repair[],
  ): Promise<Task<Mended> | undefined> {
    const held = trials.held.filter((repair) => afresh.includes(repair) && costOf(repair) < this.reserveCost);
    const survivors = await visit.round.survivors(trials, held);
    if (survivors.length === 0) {
      if (this.reserveCost === Infinity) this.follow(visit, rewrittenLead(visit.round, held));
      return undefined;
    }
    const settle = (): Outcome => this.firstMended(visit, survivors, visit.rank + RANKS.evident);
    this.reserveCost = Math.min(...survivors.map(costOf));
    if (this.reserveCost <= SMALL_REWRITE) return settle;
    this.agenda.keepInReserve(settle);
    return undefined;
  }

  private async firstRight(visit: Visit, trials: Trials, repairs: readonly Repair[]): Outcome {
    const survivors = await visit.round.survivors(trials, repairs);
    // A counter's first value competes with the survivors, which may only make up for it further on.
    const rivals =
      survivors.length > 0 ? needingABuild(trials).filter(([mend]) => mend?.slip === 'wrong-value') : [];
    return this.firstMended(visit, [...survivors, ...rivals], visit.rank + RANKS.evident);
  }

  /** Checks the small edits that are right on the trials, and follows those that only do better. */
  private async sift(visit: Visit, trials: Trials, standing: Standing): Outcome {
    const { version, round } = visit;
    const small = smallIn(trials);
    // A helper that is written afresh leaves the search its footprints. With a fix in reserve, only small steps matter.
    const helpers = trials.held.filter(
      ([mend, other]) =>
        !other && this.reserveCost === Infinity && /^(?:test|marks)-afresh$/.test(mend?.slip ?? ''),
    );
    for (let start = 0; start < small.length; start += BATCH) {
      const mended = await this.firstRight(visit, trials, small.slice(start, start + BATCH));
      if (mended) return mended;
    }
    const hasCrashed =
      round.unchanged?.failed === true || lastExamination(version)?.ran?.review.overrunsArray === true;
    this.follow(visit, await leadsIn(round, trials, [...small, ...helpers], standing, hasCrashed));
    return undefined;
  }

  /** The version passes the trials as it is, so they could only rule out the edits that break it. */
  private async forUnseenFault(visit: Visit, trials: Trials): Outcome {
    const { version, rank, round } = visit;
    const { review } = version.examination?.ran ?? {};
    const slips: readonly Slip[] = review?.keepsState
      ? ['missing-reset']
      : review?.lacksReturn
        ? ['missing-return']
        : UNSEEN;
    const isLikely = ({ slip }: Mend): boolean => slips.includes(slip);
    const isNear = ({ at, whole }: Mend): boolean =>
      !whole && review?.blamedLines.includes(round.draft.lineAt(at)) === true;
    const rule = review?.keepsState
      ? 'result'
      : review?.report.verdict === 'runtime-error'
        ? 'runs'
        : undefined;
    for (const isWanted of [isLikely, isNear]) {
      const wanted = (repairs: readonly Repair[]): Repair[] =>
        repairs.filter((repair) => repair.some(isWanted));
      const alone = wanted(trials.unheld).filter(([mend]) => mend?.isWorthABuild);
      const survivors = await round.survivors(trials, wanted(trials.held));
      const next = (repair: Repair): Version => versionAfter(version, round.draft, repair, [rule]);
      const mended = await this.firstMended(
        visit,
        [...survivors, ...alone],
        isWanted === isLikely ? rank - 1 : undefined,
        next,
      );
      if (mended) return mended;
    }
    return undefined;
  }

  /** Those that fail are gone on from at `rank`, if one is given. */
  private async firstMended(
    visit: Visit,
    repairs: readonly Repair[],
    rank?: number,
    next = (repair: Repair): Version => after(visit, repair),
  ): Outcome {
    const versions = repairs
      .toSorted((a, b) => costOf(a) - costOf(b))
      .map(next)
      .filter(({ revision }) => !this.seen.has(revision.text));
    for (const [index, version] of versions.slice(0, MOST_CHECKS).entries()) {
      if (index > 0) this.workshop.deadline.throwIfAborted();
      const mended = await this.examine(version, index === 0 ? rank : undefined);
      if (mended) return mended;
      // A fault of another kind is left, which the other copies have too.
      if (index === 0 && version.isCure) return undefined;
    }
    return undefined;
  }

  private async examine(version: Version, rank?: number): Outcome {
    const { examiner, log } = this.workshop;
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
    this.reserveCost = Infinity;
    if (pass) version.isCure = false;
    if (!ran || pass || rank === undefined) return undefined;
    version.examination = examination;
    const hasOtherFault =
      ran.review.keepsState || ran.review.overrunsArray || ran.review.report.verdict === 'runtime-error';
    if (hasOtherFault && wasWrongOnTrials) this.cure(version);
    this.agenda.add(version.isCure ? rank : rank - RANKS.evident, () => this.visit(version, rank));
    return undefined;
  }
}
