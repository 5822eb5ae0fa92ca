import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { notRun } from '../checker/report/verdict';
import { untilAborted } from '../checker/run/untilAborted';
import type { Caller, Jobs } from './jobs';
import { errorOf, failureOf, type Ending, type News, type Order } from './messages';

/** A worker that takes longer to stop is deep in a computation, and is killed. */
const GRACE_MS = 500;

export interface WorkerSetup {
  /** The folder of the bundled `*.entry.ts` files. */
  readonly scripts: string;
  /** Told of each command, its time, and the reason for each shape. */
  readonly log?: (line: string) => void;
}

export type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
export type Output<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;
type Progress<Job extends keyof Jobs> = Parameters<Jobs[Job]>[1] extends Caller<infer Each> ? Each : never;
export type Listeners<Job extends keyof Jobs> = Partial<Caller<Progress<Job>>>;

/**
 * Runs one job at a time, in a process that starts on need and ends when idle. A thread would not do: if one dies,
 * its programs' handles stay open, and some ways of running out of memory take the whole host with it.
 */
export class WorkerProcess {
  /** The jobs that someone is waiting for. */
  load = 0;
  private readonly inTurn = pLimit(1);
  private child?: ChildProcess;
  private idle?: NodeJS.Timeout;

  constructor(
    private readonly setup: WorkerSetup,
    private readonly idleMs: number,
  ) {}

  /** Rejects at once with the signal's reason on abort, and with a `Refusal` if the process dies. */
  async run<Job extends keyof Jobs>(
    job: Job,
    input: Input<Job>,
    { signal, onProgress }: Listeners<Job> & { signal: AbortSignal },
  ): Promise<Output<Job>> {
    signal.throwIfAborted();
    this.load++;
    try {
      const order = { job, input, environment: { ...process.env } };
      const ending = await untilAborted(
        this.inTurn(() => this.exchange(order, signal, (progress) => onProgress?.(progress as never))),
        signal,
      );
      if ('failure' in ending) throw errorOf(ending.failure);
      return ending.result as Output<Job>;
    } finally {
      this.load--;
    }
  }

  /** Starts the process ahead of its job. */
  wake(): void {
    if (this.child?.connected) return;
    this.child = this.start();
    this.endWhenIdle();
  }

  /** The process ends when it loses its channel. */
  end(): void {
    clearTimeout(this.idle);
    if (this.child?.connected) this.child.disconnect();
    this.child = undefined;
  }

  private async exchange(
    order: Order,
    signal: AbortSignal,
    onProgress: (progress: unknown) => void,
  ): Promise<Ending> {
    signal.throwIfAborted();
    clearTimeout(this.idle);
    const child = this.child?.connected ? this.child : (this.child = this.start());
    // A process that cannot be told has ended, which is heard of in its own way.
    const tell = (each: Order): void => {
      if (child.connected) child.send(each, () => undefined);
    };
    let settle: (ending: Ending) => void;
    const ended = new Promise<Ending>((resolve) => (settle = resolve));
    let killing: NodeJS.Timeout | undefined;
    const stop = (): void => {
      tell({ stop: true });
      killing = setTimeout(() => child.kill('SIGKILL'), GRACE_MS);
    };
    const hear = (news: News): void => {
      if ('result' in news || 'failure' in news) settle(news);
      else if ('progress' in news && !signal.aborted) onProgress(news.progress);
    };
    const mourn = (cause: Error | number | null, killer?: string | null): void =>
      settle({ failure: failureOf(notRun({ code: 'checker-stopped', detail: killer ?? String(cause) })) });

    child.on('message', hear).on('exit', mourn).on('error', mourn);
    signal.addEventListener('abort', stop);
    try {
      tell(order);
      return await ended;
    } finally {
      child.off('message', hear).off('exit', mourn).off('error', mourn);
      signal.removeEventListener('abort', stop);
      clearTimeout(killing);
      if (child.killed) this.end();
      this.endWhenIdle();
    }
  }

  private endWhenIdle(): void {
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.end(), this.idleMs).unref();
  }

  private start(): ChildProcess {
    const { scripts, log } = this.setup;
    return spawn(process.execPath, [join(scripts, 'checker.cjs')], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      windowsHide: true,
    })
      .on('message', (news: News) => 'log' in news && log?.(news.log))
      .on('error', (error) => log?.(error.message));
  }
}
