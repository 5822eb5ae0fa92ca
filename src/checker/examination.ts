import { range } from '../queens/position';
import { diagnose, MAX_MODELLED_SIZE, type Evidence } from './diagnosis/diagnose';
import { hopelessTimes } from './diagnosis/growth';
import { findFault } from './diagnosis/sanitizer';
import { judge, ruleOnAnswer, type Judgement } from './judge';
import type { Toolchain } from './languages/language';
import { plainText } from './output/answers';
import { findFileDependence, probe, type Prober, type Protocol } from './probe';
import type { Program } from './program';
import {
  firstFailure,
  Refusal,
  type CaseResult,
  type CheckReport,
  type Finding,
  type ShapeId,
} from './report';
import type { Build, Builds, RunOutcome } from './run/build';
import { compilerFindings, inOwnTerms } from './run/messages';
import { findToolchain, isPlaceholderOutput, missingToolchain } from './run/toolchain';

export interface CheckOptions {
  /** By default, the whole range of the shape's judge. */
  readonly sizes?: readonly number[];
  readonly shape?: ShapeId;
  /** Runs a size even where growth shows that it will be far past the limit. */
  readonly runSlowSizes?: boolean;
  /** The user's `python`, `languages`, `timeLimits` and `memoryLimits`, as they were typed. */
  readonly settings?: unknown;
  readonly signal?: AbortSignal;
  readonly onProgress?: (report: CheckReport) => void;
}

export interface Assignment extends CheckOptions {
  readonly program: Program;
  readonly fileName: string;
  readonly builds: Builds;
  readonly expected: (n: number) => string;
  readonly signal: AbortSignal;
}

const SMALL_SIZE = 6;
const SMALL_LIMIT_MS = 3000;
/** After a failure, and when sizes share a process, only what is quick is run. */
const QUICK_SIZE = 8;
const QUICK_MS = 1000;
/** These say only that a count is off, which a fault in memory or a missing return explains better. */
const VAGUE = new Set<Finding['code']>(['too-many', 'too-few', 'finds-nothing', 'ignores-input', 'crash']);

const hasEnded = ({ verdict }: CaseResult): boolean => !verdict.endsWith('-limit');

/** One check of one program, from its build to its findings. */
export class Examination {
  private cases: CaseResult[] = [];
  private sizes: readonly number[];
  private shape: ShapeId;
  /** Why it failed, and then what a judge would hold against it besides. */
  private causes: Finding[] = [];
  private objections: Finding[];

  constructor(private readonly assignment: Assignment) {
    this.shape = assignment.program.shape.id;
    this.sizes = assignment.sizes ?? [];
    this.objections = [...assignment.program.findings];
  }

  async run(): Promise<CheckReport> {
    const { program, expected, shape } = this.assignment;
    this.announce('building');
    const toolchain = await findToolchain(program.language);
    const build = await this.build(toolchain);
    const run: Prober['run'] = (input, stdinOnly) =>
      this.launch(build, input, this.timeLimitMs(1), stdinOnly);
    const prober = { program, expected, run, isShapeChosen: shape !== undefined };
    const protocol = await probe(prober);
    this.shape = protocol.shape.id;
    this.sizes = this.assignment.sizes ?? range(protocol.shape.maxSize).map((index) => index + 1);
    this.announce('running');

    await this.runCases(build, protocol);
    if (firstFailure(this.cases)?.verdict === 'wrong-answer') await this.explainCounts(build, protocol);
    if (!firstFailure(this.cases)) await this.runInOneProcess(build, protocol);
    if (this.cases.some(hasEnded)) this.objections.push(...(await findFileDependence(prober, protocol)));
    await this.sanitize(toolchain, protocol);
    return this.report('done');
  }

  report(stage: CheckReport['stage']): CheckReport {
    const { name, limits } = this.assignment.program.language;
    const verdict = firstFailure(this.cases)?.verdict ?? (this.cases.length > 0 ? 'accepted' : 'not-run');
    const findings = [...this.causes, ...this.objections];
    return {
      verdict,
      stage,
      language: name,
      limits,
      shape: this.shape,
      sizes: this.sizes,
      cases: [...this.cases],
      findings,
    };
  }

  private announce(stage: CheckReport['stage']): void {
    if (!this.assignment.signal.aborted) this.assignment.onProgress?.(this.report(stage));
  }

  private async build(toolchain: Toolchain): Promise<Build> {
    const { program, builds, signal, fileName } = this.assignment;
    const build = await builds.get(program, toolchain, signal);
    const { compiled } = build;
    const output = plainText(compiled ? compiled.stdout + compiled.stderr : '');
    if (compiled?.failure && isPlaceholderOutput(output))
      throw missingToolchain(program.language, toolchain.compile?.[0] ?? '');
    const findings = compiled ? compilerFindings(compiled, program) : [];
    if (!program.canStart) findings.unshift({ code: 'no-entry-point' });
    if (compiled?.failure || !program.canStart)
      throw new Refusal('compile-error', findings, inOwnTerms(output, program, fileName).trim() || undefined);
    this.objections.unshift(...findings);
    return build;
  }

  private timeLimitMs(n: number): number {
    return Math.min(
      this.assignment.program.language.limits.seconds * 1000,
      n <= SMALL_SIZE ? SMALL_LIMIT_MS : Infinity,
    );
  }

  private launch(build: Build, input: string, timeLimitMs: number, stdinOnly?: boolean): Promise<RunOutcome> {
    const { program, signal } = this.assignment;
    return build.run({ input, timeLimitMs, megabytes: program.language.limits.megabytes, signal, stdinOnly });
  }

  private async tryCase(
    build: Build,
    protocol: Protocol,
    n: number,
    timeLimitMs: number,
  ): Promise<Judgement> {
    const { program, expected, fileName } = this.assignment;
    const outcome = await this.launch(build, protocol.shape.input([n]), timeLimitMs);
    return judge({ n, expected: expected(n), timeLimitMs, outcome }, program, protocol, fileName);
  }

  private async runCases(build: Build, protocol: Protocol): Promise<void> {
    const { sizes: chosenSizes, runSlowSizes, expected } = this.assignment;
    for (const [index, n] of this.sizes.entries()) {
      const failure = firstFailure(this.cases);
      if (failure && ((n > QUICK_SIZE && !chosenSizes) || (this.cases.at(-1)?.ms ?? 0) > 2 * QUICK_MS))
        return;
      const remaining = this.sizes.slice(index);
      const times =
        failure || runSlowSizes ? undefined : hopelessTimes(this.cases, remaining, this.timeLimitMs(n));
      if (times) {
        const estimates = remaining.map((size, at) => ({ n: size, ms: Math.round(times[at] ?? 0) }));
        for (const estimate of estimates)
          this.cases.push({
            ...estimate,
            verdict: 'time-limit',
            expected: expected(estimate.n),
            estimated: true,
          });
        this.causes.push(
          ...estimates.slice(-1).map((estimate): Finding => ({ code: 'too-slow', ...estimate })),
        );
        return;
      }

      const { result, fault, objections } = await this.tryCase(
        build,
        protocol,
        n,
        this.timeLimitMs(failure ? 1 : n),
      );
      if (failure && !hasEnded(result)) return;
      this.cases.push(result);
      if (firstFailure(this.cases) === result) this.causes = fault ? [fault] : [];
      this.objections.push(
        ...objections.filter(({ code }) => !this.objections.some((known) => known.code === code)),
      );
      this.announce('running');
      if (!hasEnded(result)) return;
    }
  }

  /** A mistake shows in a series of counts, so small sizes that were not asked for are run unreported. */
  private async explainCounts(build: Build, protocol: Protocol): Promise<void> {
    const { language, source } = this.assignment.program;
    const results = [...this.cases];
    for (const n of range(MAX_MODELLED_SIZE).map((index) => index + 1)) {
      if (this.sizes.includes(n)) continue;
      const { result } = await this.tryCase(build, protocol, n, this.timeLimitMs(1));
      if (!hasEnded(result)) break;
      results.push(result);
    }
    const evidence = results
      .flatMap(({ n, expected, actual = '' }): Evidence[] =>
        /^-?\d+$/.test(actual) ? [{ n, expected, actual }] : [],
      )
      .sort((a, b) => a.n - b.n);
    const readsInput = protocol.shape.functionNames !== undefined || language.readsInput.test(source.code);
    const known = this.causes.map(({ code }) => code);
    this.causes.unshift(
      ...(await diagnose(evidence, readsInput)).filter(({ code }) => !known.includes(code)),
    );
    const todo = source.text.indexOf('TODO');
    if (todo >= 0 && evidence.length > 0 && evidence.every(({ actual }) => actual === '0'))
      this.causes.unshift({ code: 'search-not-written', line: source.lineAt(todo) });
  }

  /** Asks again as the judge does, all in one process, where a counter that is never reset shows. */
  private async runInOneProcess(build: Build, { shape, read }: Protocol): Promise<void> {
    const quick = this.cases.filter(
      ({ n, ms = 0 }, index) => (n <= QUICK_SIZE && ms < QUICK_MS) || index === 0,
    );
    const asked = [...quick, ...quick.slice(-1)];
    if (!shape.staleState) return;
    const sizes = asked.map(({ n }) => n);
    const outcome = await this.launch(build, shape.input(sizes), this.timeLimitMs(Infinity));
    const answers = outcome.exceeded ? [] : await read(plainText(outcome.stdout), sizes);
    const index = asked.findIndex(
      ({ n, expected }, at) => ruleOnAnswer(answers[at], n, expected)[0] !== 'accepted',
    );
    const stale = asked[index];
    if (!stale || outcome.exceeded) return;
    const actual = answers[index]?.count;
    this.amend(stale.n, { verdict: 'wrong-answer', actual });
    this.causes.push({ code: shape.staleState, n: stale.n, expected: stale.expected, actual: actual ?? '?' });
  }

  private async sanitize(
    { compile, sanitizerFlags, ...toolchain }: Toolchain,
    { shape }: Protocol,
  ): Promise<void> {
    const { program, builds, signal, fileName } = this.assignment;
    if (!compile || !sanitizerFlags) return;
    this.announce('sanitizing');
    const build = await builds.get(
      program,
      { ...toolchain, compile: [...compile, ...sanitizerFlags] },
      signal,
    );
    const ran = this.cases.filter(({ estimated }) => !estimated).map(({ n }) => n);
    const crashedAt = this.cases.find(({ verdict }) => verdict === 'runtime-error')?.n;
    const fault = build.compiled?.failure
      ? undefined
      : await findFault(build, { ...program, shape }, ran, crashedAt, signal);
    const warnings = this.objections.filter(({ code }) => code === 'missing-return');
    if (fault ?? warnings.length > 0)
      this.causes = this.causes.filter(({ code }) => !VAGUE.has(code) || (!fault && code === 'crash'));
    if (!fault) return;

    // From its first fault on, nothing that the program printed can be trusted.
    const errorOutput = inOwnTerms(plainText(fault.trace).slice(0, 1500), program, fileName).trim();
    const failedAt = firstFailure(this.cases)?.n ?? fault.n;
    this.amend(Math.min(fault.n, failedAt), { verdict: 'runtime-error', errorOutput });
    if (fault.finding.code !== 'missing-return' || warnings.length === 0) this.causes.unshift(fault.finding);
  }

  private amend(n: number, change: Partial<CaseResult>): void {
    this.cases = this.cases.map((result) => (result.n === n ? { ...result, ...change } : result));
  }
}
