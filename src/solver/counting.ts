import { setMaxListeners } from 'node:events';
import { totalmem } from 'node:os';
import { range } from '../queens/position';
import type { OnFraction } from './branches';
import { SolverError } from './errors';
import { sum, type Piece, type Plan } from './plan/plan';
import type { Job, Pool } from './pool';

/** All that one WebAssembly memory can address. */
const MAX_WORKER_BYTES = 2 ** 32;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export function requireMemory({ bytesPerWorker }: Plan, threads: number, machineBytes = totalmem()): void {
  const needed = bytesPerWorker * threads;
  const available = Math.min(machineBytes, MAX_WORKER_BYTES * threads);
  if (needed > available)
    throw new SolverError({ code: 'needs-memory', needed: Math.round(needed), available });
}

/** The sum of the pieces' counts. If one piece fails the others are stopped: there is no short count. */
export async function countPieces(
  pool: Pool,
  pieces: readonly Piece[],
  { threads, signal }: Job,
  onFraction?: OnFraction,
): Promise<bigint> {
  signal.throwIfAborted();
  const stopped = new AbortController();
  const stop = (): void => stopped.abort(signal.reason);
  signal.addEventListener('abort', stop);
  setMaxListeners(0, stopped.signal);
  const job = { threads, signal: stopped.signal };

  const queue = inRunningOrder(pieces, threads).values();
  const totalMs = sum(pieces.map(({ ms }) => ms));
  let doneMs = 0;
  let total = 0n;

  async function drain(): Promise<void> {
    for (const { task, ms } of queue) {
      const count = await pool.run(task, job);
      total += count;
      doneMs += ms;
      if (totalMs > 0) onFraction?.(Math.min(1, doneMs / totalMs));
    }
  }

  try {
    await Promise.all(range(threads).map(drain));
    return total;
  } finally {
    signal.removeEventListener('abort', stop);
    stopped.abort();
  }
}

/**
 * Steps of the golden ratio spread evenly over the plan, so the pieces done so far are a fair sample of the
 * rest, which makes the time left right. The last few go longest first, so that the threads finish together.
 */
function inRunningOrder(pieces: readonly Piece[], threads: number): Piece[] {
  const order = pieces
    .map((piece, index) => ({ piece, turn: ((index + 1) * GOLDEN_RATIO) % 1 }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ piece }) => piece);
  const last = order.splice(-4 * threads).sort((a, b) => b.ms - a.ms);
  return [...order, ...last];
}
