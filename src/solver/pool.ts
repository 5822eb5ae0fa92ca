import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { SolverError } from './errors';
import type { Reply, ResultOf, Task } from './tasks';

const IDLE_MS = 10_000;
/** A cancelled task that ends within this time saves its worker from being stopped and started again. */
const GRACE_MS = 20;
/** Workers beyond the thread limit, for a job that would otherwise wait with nothing running. */
const SPARE_WORKERS = 2;
const ATTEMPTS = 3;

/** The tasks that serve one request. */
export interface Job {
  readonly threads: number;
  readonly signal: AbortSignal;
}

interface Order {
  readonly task: Task;
  readonly job: Job;
  readonly resolve: (result: ResultOf<Task>) => void;
  readonly reject: (reason: unknown) => void;
  attempts: number;
}

/** Workers that start on first need, take tasks in turn, and stop when idle. */
export class Pool {
  private readonly waiting = new Set<Order>();
  private readonly busy = new Map<Worker, Order>();
  private readonly idle = new Map<Worker, NodeJS.Timeout>();
  /** Compiled once and shared, so that a new worker starts with the optimised code. */
  private kernel?: Promise<WebAssembly.Module>;

  /** `folder` holds the built worker script and kernel. */
  constructor(private readonly folder: string) {}

  get workers(): Worker[] {
    return [...this.busy.keys(), ...this.idle.keys()];
  }

  async run<Sent extends Task>(task: Sent, job: Job): Promise<ResultOf<Sent>> {
    job.signal.throwIfAborted();
    const kernel = await (this.kernel ??= readFile(path.join(this.folder, 'kernel.wasm')).then(
      WebAssembly.compile,
    ));
    job.signal.throwIfAborted();
    let onAbort = (): void => undefined;
    try {
      return (await new Promise<ResultOf<Task>>((resolve, reject) => {
        const order = { task, job, resolve, reject, attempts: 0 };
        onAbort = () => this.cancel(order);
        job.signal.addEventListener('abort', onAbort);
        this.waiting.add(order);
        this.dispatch(kernel);
      })) as ResultOf<Sent>;
    } finally {
      job.signal.removeEventListener('abort', onAbort);
    }
  }

  stopWorkers(): void {
    for (const worker of this.workers) this.stop(worker);
  }

  private dispatch(kernel: WebAssembly.Module): void {
    for (const order of this.waiting) {
      const hasWorker = [...this.busy.values()].some(({ job }) => job === order.job);
      if (this.busy.size >= order.job.threads + (hasWorker ? 0 : SPARE_WORKERS)) continue;
      this.waiting.delete(order);
      try {
        const worker = this.takeIdleWorker() ?? this.startWorker(kernel);
        this.busy.set(worker, order);
        worker.postMessage(order.task);
      } catch (error) {
        order.reject(new SolverError({ code: 'worker-failed', detail: String(error) }));
      }
    }
  }

  private takeIdleWorker(): Worker | undefined {
    // The most recent one, so that workers which are not needed reach their idle time.
    const worker = [...this.idle.keys()].at(-1);
    if (!worker) return undefined;
    this.forget(worker);
    worker.ref();
    return worker;
  }

  private startWorker(kernel: WebAssembly.Module): Worker {
    const worker = new Worker(path.join(this.folder, 'solver.cjs'), { workerData: kernel, execArgv: [] });
    let lastError = 'it was stopped';
    worker.on('error', (error) => (lastError = error.message));
    worker.on('message', (reply: Reply) => {
      this.settle(worker, reply);
      this.dispatch(kernel);
    });
    worker.on('exit', () => {
      this.retry(this.forget(worker), lastError);
      this.dispatch(kernel);
    });
    return worker;
  }

  private settle(worker: Worker, reply: Reply): void {
    const order = this.forget(worker);
    // The reply crossed with our stopping the worker.
    if (!order) return;
    if ('result' in reply) {
      worker.unref();
      this.idle.set(worker, setTimeout(() => this.stop(worker), IDLE_MS).unref());
      order.resolve(reply.result);
    } else {
      this.stop(worker);
      order.reject(
        new SolverError(
          'error' in reply ? { code: 'worker-failed', detail: reply.error } : { code: 'no-address-space' },
        ),
      );
    }
  }

  /** A task has no effect but its result, so it is safe to run again. */
  private retry(order: Order | undefined, detail: string): void {
    if (!order || order.job.signal.aborted) return;
    if (++order.attempts < ATTEMPTS) this.waiting.add(order);
    else order.reject(new SolverError({ code: 'worker-failed', detail }));
  }

  private cancel(order: Order): void {
    order.reject(order.job.signal.reason);
    if (this.waiting.delete(order)) return;
    setTimeout(() => {
      for (const [worker, running] of this.busy) if (running === order) this.stop(worker);
    }, GRACE_MS);
  }

  private stop(worker: Worker): void {
    this.forget(worker);
    void worker.terminate();
  }

  /** Takes a worker off both lists, and returns the order that it was running. */
  private forget(worker: Worker): Order | undefined {
    const order = this.busy.get(worker);
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    this.busy.delete(worker);
    return order;
  }
}
