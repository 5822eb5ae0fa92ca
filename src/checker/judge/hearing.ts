import type { Position } from '../../queens/position';
import type { Language } from '../languages/language';
import type { Finding } from '../report/findings';
import { firstFailure, type CheckReport } from '../report/report';
import { Refusal, type Limits } from '../report/verdict';
import { prepare } from '../run/program';
import { Runner, type RunContext } from '../run/runner';
import type { Source } from '../syntax/source';
import { runCases, type CaseOptions } from './cases';
import { requireEvidence } from './evidence';
import { Judge } from './judge';
import { limitsFor } from './limits';
import { LiveReport } from './liveReport';
import type { Oracle } from './oracle';
import { casesOf, type Asks } from './problems/problem';
import { Recognition } from './recognition';
import {
  chosenReading,
  likelyShape,
  readingForOtherSizes,
  readingOfText,
  type Choice,
} from './recognition/fromText';
import { isOnlyHelper } from './recognition/helper';
import type { Reading } from './recognition/reading';
import { reviewCases, type Review } from './review';
import type { Shape } from './shapes';

export interface HearingOptions extends Choice {
  /** By default, the whole range of the shape's judge. */
  readonly sizes?: readonly number[];
  /** The sizes are an assignment's, so a program that cannot be given them all does not pass. */
  readonly requiresSizes?: boolean;
  /** What a program that is given N as an argument, or by a call, must answer with. */
  readonly answer?: Asks;
  /** No judge will see it, so a judge's range, limits and objections do not count. */
  readonly isHomework?: boolean;
  /** In place of the problem's and the language's. */
  readonly limits?: Partial<Limits>;
  /** Runs a size even where growth shows that it will be far past the limit. */
  readonly runSlowSizes?: boolean;
  readonly patienceMs?: CaseOptions['patienceMs'];
  readonly onProgress?: (report: CheckReport) => void;
}

export interface HearingContext extends RunContext {
  readonly language: Language;
  readonly oracle: Oracle;
  readonly log: (line: string) => void;
}

interface Recognised {
  readonly runner: Runner;
  readonly reading: Reading;
}

const MAX_SMALL_SIZE = 9;

function smallOf(cases: readonly Position[]): Position[] {
  const small = cases.filter(({ n }) => n <= MAX_SMALL_SIZE).sort((a, b) => a.n - b.n);
  return small.length > 0 ? small : cases.slice(0, 1);
}

/** One text's way to its verdict. */
export class Hearing {
  readonly live: LiveReport;

  constructor(
    private readonly source: Source,
    private readonly context: HearingContext,
    private readonly options: HearingOptions,
  ) {
    const { name: language, limits } = context.language;
    const { sizes = [], isHomework, onProgress } = options;
    this.live = new LiveReport(
      {
        verdict: 'not-run',
        stage: 'building',
        language,
        limits,
        sizes,
        cases: [],
        findings: [],
        ...(isHomework && { isHomework }),
      },
      (report) => {
        if (!context.signal.aborted) onProgress?.(report);
      },
    );
  }

  /** Builds the program and recognises its shape. Throws a `Refusal` if it cannot be run. */
  async open(): Promise<Judge> {
    const { context, options } = this;
    const { oracle, log } = context;
    const { runner, reading } = await this.readFor(options.requiresSizes ? options.sizes : undefined);
    const { shape, reason, alsoFits, remarks = [] } = reading;
    log(`${context.fileName} is read as ${shape.id}: ${reason}.`);

    const limits = limitsFor(options.isHomework ? undefined : shape.problem.limits, context.language.limits);
    const within = runner.within({
      seconds: options.limits?.seconds ?? limits.seconds,
      megabytes: options.limits?.megabytes ?? limits.megabytes,
    });
    // What a judge holds against the text depends on which judge it is.
    const { findings } = shape.calling.function
      ? runner.program
      : prepare(this.source, context.language, shape.calling);
    const doubts: Finding[] = alsoFits ? [{ code: 'other-reading', taken: shape.id, other: alsoFits }] : [];
    this.live.update({
      shape: shape.id,
      limits: within.limits,
      expectedFrom: shape.problem.question.expectedFrom,
      findings: [...runner.warnings, ...findings, ...remarks, ...doubts],
    });
    return new Judge(within, shape, {
      ...context,
      smallCases: smallOf(await casesOf(shape.problem, oracle)),
    });
  }

  askedCases({ shape: { problem }, oracle }: Judge): Promise<readonly Position[]> {
    const { sizes, isHomework } = this.options;
    const usual = isHomework ? problem.sizes.filter((n) => n <= MAX_SMALL_SIZE) : undefined;
    return casesOf(problem, oracle, sizes ?? (problem.keepsToSizes ? undefined : usual));
  }

  /** Runs the cases, by default those that were asked for, and reviews them. */
  async decide(judge: Judge, positions?: readonly Position[]): Promise<Review> {
    const { sizes, limits, runSlowSizes, patienceMs } = this.options;
    const cases = positions ?? (await this.askedCases(judge));
    this.live.update({ stage: 'running', sizes: cases.map(({ n }) => n) });
    const options = {
      runSlowSizes,
      patienceMs,
      areSizesChosen: sizes !== undefined,
      isTimeChosen: limits?.seconds !== undefined,
    };
    for await (const report of runCases(judge, cases, this.live.report, options)) this.live.update(report);
    const { report } = this.live;
    // An edited copy that fails is only turned down, and nobody is blamed.
    if (!positions && firstFailure(report.cases))
      await requireEvidence({
        ...report,
        program: judge.program,
        isShapeChosen: this.isShapeChosen,
        mustBeCalled: this.options.requiresSizes && sizes !== undefined,
        failed: { judge, report },
      });
    return reviewCases(judge, this.live, { areSizesChosen: sizes !== undefined });
  }

  /** The report of a hearing that ended before it had any case. */
  refused({ verdict, findings, compilerOutput }: Refusal): CheckReport {
    const { report } = this.live;
    const shape = verdict === 'inconclusive' ? undefined : report.shape;
    const { sizes = [] } = this.options;
    return { ...report, stage: 'done', verdict, shape, sizes, cases: [], findings, compilerOutput };
  }

  private get isShapeChosen(): boolean {
    return chosenReading(this.source, this.options) !== undefined;
  }

  /** A program that sets its own N may still have a function that can be given the sizes. */
  private async readFor(sizes: readonly number[] = []): Promise<Recognised> {
    const chosen = chosenReading(this.source, this.options);
    const called = chosen ? undefined : readingForOtherSizes(this.source);
    const first = await this.recognise(chosen).catch((error: unknown) => {
      if (!called || !(error instanceof Refusal) || error.findings[0]?.code !== 'unknown-size') throw error;
      return this.recognise(called);
    });
    const { id, problem } = first.reading.shape;
    const keepsOwn = problem.keepsToSizes ?? problem.positions;
    // A board of 3 or less shows nothing of a search.
    if (called && id === 'fixed-size' && problem.sizes.every((n) => n < 4)) return this.recognise(called);
    const missing = sizes.filter((n) => keepsOwn && !problem.sizes.includes(n));
    // Rules that name a judge's problem ask only for those of their sizes that it has.
    if (missing.length === 0 || (this.options.shape && id !== 'fixed-size')) return first;
    if (called) return this.recognise(called);
    throw new Refusal('inconclusive', [{ code: 'other-sizes', own: [...problem.sizes], missing }]);
  }

  private async recognise(chosen?: Reading, ruledOut?: Shape): Promise<Recognised> {
    const { source, context, options } = this;
    const suggested = chosen ?? readingOfText(source, context.language, ruledOut);
    const runner = await this.build(suggested.shape);
    if (!chosen && !ruledOut && (await isOnlyHelper(runner, suggested.shape)))
      return this.recognise(undefined, suggested.shape);
    const recognition = new Recognition(runner, context.oracle, options.answer);
    return { runner, reading: await (chosen ? recognition.ofChosen(chosen) : recognition.of(suggested)) };
  }

  private async build(shape: Shape): Promise<Runner> {
    const program = prepare(this.source, this.context.language, shape.calling);
    this.live.update({ shape: this.isShapeChosen ? shape.id : likelyShape(this.source, shape) });
    try {
      return await Runner.build(program, this.context);
    } catch (error) {
      if (error instanceof Refusal && error.verdict === 'compile-error')
        await requireEvidence({
          program,
          findings: error.findings,
          compilerOutput: error.compilerOutput,
          isShapeChosen: this.isShapeChosen,
        });
      throw error;
    }
  }
}
