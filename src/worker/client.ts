import type { CheckOptions, TraceOptions } from '../checker/check';
import type { Submission } from '../checker/languages';
import { decidingCase, type CheckReport } from '../checker/report/report';
import { Refusal } from '../checker/report/verdict';
import type { Jobs } from './jobs';
import type { PackedTrace } from './packedTrace';
import { LANES, Queue } from './queue';
import { WorkerProcess, type Input, type Listeners, type Output, type WorkerSetup } from './workerProcess';

/** Builds last as long as their worker, and a learner comes back to a file. */
const RUNNER_IDLE_MS = 10 * 60_000;
const READER_IDLE_MS = 20_000;

type Question = 'languages' | 'isSolution' | 'othersOf' | 'roster' | 'likelySizes' | 'shapes' | 'starter';

/**
 * The checker, as the editor and the command line see it. Each running check has a worker to itself, so that
 * one's computing cannot delay the timing of another's program. One more answers questions that run nothing.
 */
export class CheckerClient {
  private readonly lifetime = new AbortController();
  private readonly queue = new Queue<undefined>();
  /** Of the checks that are running side by side. */
  private readonly turns = new Set<{ hadCompany: boolean }>();
  private readonly reader: WorkerProcess;
  private readonly runners: readonly WorkerProcess[];

  constructor(setup: WorkerSetup) {
    this.reader = new WorkerProcess(setup, READER_IDLE_MS);
    // A trace and the set-up list do not wait for a folder.
    this.runners = Array.from({ length: LANES + 2 }, () => new WorkerProcess(setup, RUNNER_IDLE_MS));
  }

  /** Starts the worker that a check would get if no other were running. */
  wake(): void {
    this.runners[0]?.wake();
  }

  /** Rejects with a `RangeError` for a bad size or shape, and with the signal's reason on abort. */
  async check(
    submission: Submission,
    { signal, onProgress, ...options }: CheckOptions = {},
  ): Promise<CheckReport> {
    let last: CheckReport = { verdict: 'not-run', stage: 'building', sizes: [], cases: [], findings: [] };
    const follow = (report: CheckReport): void => {
      last = report;
      onProgress?.(report);
    };
    try {
      return await this.run('check', { submission, ...options }, { signal, onProgress: follow });
    } catch (error) {
      if (!(error instanceof Refusal) || signal?.aborted) throw error;
      // The worker has died. That does not take away a verdict that was final.
      return last.stage === 'explaining'
        ? { ...last, stage: 'done', findings: [...last.findings, ...error.findings] }
        : { ...last, stage: 'done', verdict: 'not-run', cases: [], findings: error.findings };
    }
  }

  /**
   * A check that may run beside others of its kind. Waiting for a processor is not held against a program, but
   * a neighbour can slow the processor itself, so one that is stopped at its time limit is checked again alone.
   */
  async checkAmongOthers(submission: Submission, options: CheckOptions): Promise<CheckReport> {
    const { signal, onProgress } = options;
    const [turn, doubted] = [{ hadCompany: false }, new AbortController()];
    const follow = (report: CheckReport): void => {
      const { verdict, estimated } = decidingCase(report) ?? {};
      if (turn.hadCompany && verdict === 'time-limit' && !estimated) doubted.abort();
      else onProgress?.(report);
    };
    const shared = async (stop: AbortSignal): Promise<CheckReport> => {
      this.turns.add(turn);
      if (this.turns.size > 1) for (const each of this.turns) each.hadCompany = true;
      const either = AbortSignal.any([stop, doubted.signal]);
      return this.check(submission, { ...options, signal: either, onProgress: follow }).finally(() =>
        this.turns.delete(turn),
      );
    };
    try {
      return await this.queue.run(undefined, shared, { signal, mayShare: true });
    } catch (error) {
      if (!doubted.signal.aborted) throw error;
      return this.queue.run(undefined, () => this.check(submission, options), { signal, isUrgent: true });
    }
  }

  /** The texts that a check of a file needs besides its own. An idle runner is asked, as it will parse them next. */
  othersOf(file: Input<'othersOf'>): Promise<Output<'othersOf'>> {
    return this.runners.some(({ load }) => load > 0)
      ? this.ask('othersOf', file)
      : this.run('othersOf', file, {});
  }

  /** Undefined if the program runs but cannot be followed. Rejects with a `Refusal` if it cannot be run. */
  trace(submission: Submission, { signal, ...options }: TraceOptions): Promise<PackedTrace | undefined> {
    return this.run('trace', { submission, ...options }, { signal });
  }

  setUp(settings: unknown, listeners: Listeners<'setUp'>): Promise<void> {
    return this.run('setUp', settings, listeners);
  }

  ask<Job extends Question>(job: Job, ...[input]: Parameters<Jobs[Job]>): Promise<Output<Job>> {
    return this.reader.run(job, input, { signal: this.lifetime.signal });
  }

  dispose(): void {
    this.lifetime.abort();
    for (const worker of [this.reader, ...this.runners]) worker.end();
  }

  private run<Job extends keyof Jobs>(
    job: Job,
    input: Input<Job>,
    listeners: Listeners<Job>,
  ): Promise<Output<Job>> {
    const signal = AbortSignal.any([this.lifetime.signal, ...(listeners.signal ? [listeners.signal] : [])]);
    // The first that is free, since it has the latest builds.
    const runner = this.runners.reduce((best, each) => (each.load < best.load ? each : best));
    return runner.run(job, input, { ...listeners, signal });
  }
}
