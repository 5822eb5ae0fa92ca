import type { Judge } from '../judge/judge';
import type { Review } from '../judge/review';
import type { RuleId } from '../report/checklist';
import type { Draft } from './draft';
import { Marking, type Score } from './marking';
import { grouped, type Mend } from './mends/mend';
import { canCombine } from './mends';
import { casesAround, fairMends, ownSizeOf } from './ownSize';
import { changesOf, costOf, isEvident, UNCHANGED, type Repair } from './repair';
import { ruleOf } from './rules';
import { Sieve, tellingCases } from './sieve';
import { standingOf, type Standing } from './standing';
import { Trials, type Setting } from './trials';

/** A copy that does better than the text that it was made from, without being right. */
export interface Advance {
  readonly repair: Repair;
  readonly standing: Standing;
}

/** What a step must earn for each unit of its cost. */
export const PRICE = 0.35;
/** More than any other step can earn, so what the text shows is mended first. */
export const EVIDENCE = 10;
/** How much worse a search may look after a true step, while other faults remain. */
export const NOISE = 1;
export const LEAST_GAIN = 0.1;
const SECOND_LOOKS = 20;
/** For two faults that hide each other: how many edits that change something are tried with each likely edit. */
const FIRST_OF_PAIRS = 6;

const gistOf = (score?: Score): string =>
  score ? `${score.footprints} ${score.failed || score.stdout}` : '';

/** The trials of one version's edits. */
export class Round {
  readonly singles: readonly Repair[];
  private readonly setting: Setting;
  private readonly sieve: Sieve;
  private readonly looks = new Map<Repair, Score>();

  constructor(
    readonly draft: Draft,
    mends: readonly Mend[],
    { judge, review }: { readonly judge: Judge; readonly review: Review },
    signal: AbortSignal,
  ) {
    const ownSize = ownSizeOf(draft, judge.shape);
    const { speed, mostEdits } = draft.mending.trials;
    this.setting = {
      draft,
      copies: judge.copies.until(signal),
      marking: new Marking(judge, review, draft),
      ownSize,
    };
    this.sieve = new Sieve(
      ownSize ? casesAround(ownSize, draft) : tellingCases(judge, review.report),
      speed,
      ownSize && !draft.isInterpreted ? 1 : 2,
    );
    this.singles = fairMends(mends, judge.shape, ownSize)
      .slice(0, mostEdits)
      .map((mend) => [mend]);
  }

  build(repairs: readonly Repair[]): Promise<Trials | undefined> {
    this.setting.marking.judge.log(`Trying ${repairs.length} edits of ${repairs[0]?.length ?? 0} places.`);
    return Trials.of(this.setting, repairs);
  }

  async open(trials: Trials): Promise<Standing | undefined> {
    const standing = await this.sieve.open(trials);
    await this.look(trials, [UNCHANGED]);
    return standing;
  }

  get passesUnchanged(): boolean {
    return this.sieve.passesUnchanged;
  }

  /** What the version does on the case that it fails. */
  get unchanged(): Score | undefined {
    return this.looks.get(UNCHANGED);
  }

  /** What a copy printed on the case that the version fails, unless it crashed or was not run. */
  outputOf(repair: Repair): string | undefined {
    const score = this.looks.get(repair);
    return score?.failed === false ? score.stdout : undefined;
  }

  changesAnything(repair: Repair): boolean {
    return gistOf(this.looks.get(repair)) !== gistOf(this.unchanged);
  }

  async survivors(trials: Trials, repairs: readonly Repair[]): Promise<Repair[]> {
    await this.look(trials, repairs);
    return this.sieve.survivors(trials, repairs);
  }

  /** Of copies that do the same, only the likeliest is kept. The best come first. */
  async advances(trials: Trials, repairs: readonly Repair[], before: Standing): Promise<Advance[]> {
    const evident = repairs.filter((repair) => isEvident(repair) && this.changesAnything(repair));
    const promising = [
      ...new Set([...evident, ...this.ranked(repairs).filter((repair) => this.gainOf(repair) > 0)]),
    ];
    const standings = await this.sieve.standings(trials, promising.slice(0, SECOND_LOOKS));
    const value = ({ repair, standing }: Advance): number =>
      standing.merit - PRICE * costOf(repair) + (isEvident(repair) ? EVIDENCE : 0);
    return [...standings]
      .map(([repair, standing]) => ({ repair, standing }))
      .filter(
        ({ repair, standing }) => standing.merit >= before.merit + (isEvident(repair) ? -NOISE : LEAST_GAIN),
      )
      .filter((advance) => !this.onlyDodgesCrash(advance))
      .sort((a, b) => value(b) - value(a));
  }

  pairs(): Repair[] {
    const { firstEdits, mostEdits } = this.draft.mending.trials;
    const endsIfItDid = (repair: Repair): boolean =>
      this.unchanged?.failed === true || !this.looks.get(repair)?.failed;
    const firsts = this.ranked(this.singles).filter(endsIfItDid).slice(0, FIRST_OF_PAIRS);
    const seconds = this.singles.filter((repair) => this.looks.has(repair)).slice(0, firstEdits);
    return firsts
      .flatMap((first) => seconds.map((second) => [...first, ...second]))
      .filter(([first, second]) => first !== second)
      .filter((pair) => canCombine(changesOf(pair)))
      .sort((a, b) => costOf(a) - costOf(b))
      .slice(0, mostEdits);
  }

  rulesOf(repair: Repair): (RuleId | undefined)[] {
    const [before, after] = [this.unchanged, this.looks.get(repair)];
    const keepsSearch = !!before?.footprints && !before.failed && before.footprints === after?.footprints;
    return repair.map((mend) =>
      ruleOf(this.draft, mend, { keepsSearch, hasFailed: before?.failed === true }),
    );
  }

  /** A crash also ends if no board is ever found full, or if one diagonal is tested in place of the other. */
  private onlyDodgesCrash({ repair, standing: { virtues } }: Advance): boolean {
    const isCounting = virtues.has('tallies') || virtues.has('count');
    const avoidsGoal = !isCounting && this.rulesOf(repair).includes('goal');
    const repeatsDiagonal =
      !(virtues.has('falling') && virtues.has('rising')) &&
      repair.some(({ slip, after }) => slip === 'wrong-operator' && this.draft.code.includes(after));
    return this.unchanged?.failed === true && (avoidsGoal || repeatsDiagonal);
  }

  private async look(trials: Trials, repairs: readonly Repair[]): Promise<void> {
    for (const [repair, score] of await this.sieve.firstLook(trials, repairs)) this.looks.set(repair, score);
  }

  private gainOf(repair: Repair): number {
    const meritOf = (score?: Score): number => (score ? standingOf([score]).merit : 0);
    return meritOf(this.looks.get(repair)) - meritOf(this.unchanged);
  }

  /** The cheapest way to each behaviour that is new. */
  private ranked(repairs: readonly Repair[]): Repair[] {
    const changing = repairs.filter((repair) => this.looks.has(repair) && this.changesAnything(repair));
    // Two edits that do the same on one board may part on the next.
    const cheapest = grouped(changing, (repair) => gistOf(this.looks.get(repair))).flatMap((group) =>
      group.toSorted((a, b) => costOf(a) - costOf(b)).slice(0, group[0] && this.gainOf(group[0]) > 1 ? 3 : 1),
    );
    const values = new Map(
      cheapest.map((each) => [each, Math.max(0, this.gainOf(each)) - PRICE * costOf(each)]),
    );
    return cheapest.sort((a, b) => (values.get(b) ?? 0) - (values.get(a) ?? 0));
  }
}
