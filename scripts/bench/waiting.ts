import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { findMarkers } from '../../src/editor/lens/markers';
import { emptyBoard, range, squaresOf } from '../../src/queens/position';
import { seededRandom, shuffled } from '../../src/queens/random';
import type { Solver } from '../../src/solver/solver';
import { bundled } from './bundled';
import { format, timed, withNewSolver } from './measure';

const pageOf = (solver: Solver, n: number, offset: number): Promise<unknown> =>
  solver.solutions(emptyBoard(n), { offset, limit: 100 });

async function slowest<Item>(
  items: readonly Item[],
  measure: (item: Item) => Promise<number>,
): Promise<number> {
  let worst = 0;
  for (const item of items) worst = Math.max(worst, await measure(item));
  return worst;
}

/** Includes compiling the kernel and starting the workers. */
function cold(work: (solver: Solver) => Promise<unknown>): Promise<number> {
  return withNewSolver((solver) => timed(() => work(solver)));
}

async function duringLongCount(
  solver: Solver,
  measure: (cancel: () => void) => Promise<number>,
): Promise<number> {
  const controller = new AbortController();
  solver.count(emptyBoard(24), { signal: controller.signal }).catch(() => undefined);
  await setTimeout(1500);
  return measure(() => controller.abort());
}

const WAITS: Record<string, (solver: Solver) => Promise<number>> = {
  'Count N=16 with its distinct solutions, cold': () => cold((solver) => solver.countWithDistinct(16)),
  'First page, slowest of N=1..20, cold': () =>
    slowest(range(20), (step) => cold((solver) => pageOf(solver, step + 1, 0))),
  'First page of N=32, cold': () => cold((solver) => pageOf(solver, 32, 0)),
  'First jump in N=16, slowest of 8, cold': () =>
    slowest(range(8), (eighth) => cold((solver) => pageOf(solver, 16, (eighth + 1) * 1_846_500))),
  async 'Later jumps in N=16, slowest of 50'(solver) {
    const random = seededRandom(1);
    await pageOf(solver, 16, 100_000);
    return slowest(range(50), () => timed(() => pageOf(solver, 16, random(14_772_512))));
  },
  'A page beside a count of N=24': (solver) =>
    duringLongCount(solver, () => timed(() => pageOf(solver, 12, 0))),
  'From cancel until the workers have stopped': (solver) =>
    duringLongCount(solver, (cancel) => {
      const exits = solver.pool.workers.map(
        (worker) => new Promise((resolve) => worker.once('exit', resolve)),
      );
      cancel();
      return timed(() => Promise.all(exits));
    }),
  'One solution of N=1,000,000, verified': (solver) => timed(() => solver.complete(emptyBoard(1_000_000))),
  async 'Complete 5 queens on N=64, slowest of 50'(solver) {
    const random = seededRandom(1);
    const solved = squaresOf((await solver.complete({ n: 64, queens: [[0, 0]], blocked: [] })) ?? []);
    return slowest(range(50), () =>
      timed(() => solver.complete({ n: 64, queens: shuffled(solved, random).slice(0, 5), blocked: [] })),
    );
  },
  'Scan 100,000 lines with 1,000 markers': () => {
    const text = range(100_000)
      .map((line) => (line % 100 ? 'total += go(row + 1, "next"); // deeper' : '// nqueen 8'))
      .join('\n');
    return timed(() => findMarkers(text, 'cpp'));
  },
};

/** In a process of its own, whose peak no other measurement has raised. */
async function extraBytesWithSixteenOpen(): Promise<number> {
  const { stdout } = await execa(process.execPath, [await bundled('browseOnce')]);
  return Number(stdout);
}

export async function benchWaiting(): Promise<void> {
  const table: Record<string, string> = {};
  for (const [name, measure] of Object.entries(WAITS))
    table[name] = format.duration(await withNewSolver(measure));
  table['Extra memory with N=16 open, at its peak'] = format.bytes(await extraBytesWithSixteenOpen());
  console.log('Waiting, on all cores');
  console.table(table);
}
