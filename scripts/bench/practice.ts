// Usage: npm run build && npx tsx scripts/bench/practice.ts
// Times each kind of practice help on the host, from the question to the answer.
import { availableParallelism, cpus } from 'node:os';
import path from 'node:path';
import { Tutor } from '../../src/editor/practice/tutor';
import type { Question } from '../../src/protocol/practice';
import { emptyBoard, range } from '../../src/queens/position';
import { Solver } from '../../src/solver/solver';
import { main } from '../main';

const SIZES = [4, 6, 8, 10, 11, 12];
const RUNS = 5;
const TARGET_MS = 100;

const newSolver = (): Solver => new Solver({ folder: path.resolve('dist'), threads: availableParallelism });

/** The costly case of each kind: a board with nearly all its solutions left, or with many queens to blame. */
async function questionsFor(n: number): Promise<Record<string, Question>> {
  const solver = newSolver();
  const [first = []] = await solver.solutions(emptyBoard(n), { offset: 0, limit: 1 });
  solver.dispose();
  const position = { n, queens: [], blocked: [[0, 0] as const] };
  const diagonal = { ...emptyBoard(n), queens: range(n).map((line) => [line, line] as const) };
  return {
    'solutions left': { kind: 'count', position },
    hint: { kind: 'hint', position, given: [], index: 'row' },
    'hint at a dead end': { kind: 'hint', position: diagonal, given: [], index: 'row' },
    'by square': { kind: 'squares', position },
    'number in the list': { kind: 'number', solution: first.map((column) => n - 1 - column) },
    'new puzzle': { kind: 'puzzle', n },
  };
}

/** A new solver each time, so that no remembered count takes part. */
async function timeOnce(question: Question, workersRunning: boolean): Promise<number> {
  const solver = newSolver();
  try {
    if (workersRunning) await solver.count(emptyBoard(13));
    const started = performance.now();
    await new Tutor(solver, () => Promise.resolve(undefined)).answer(question);
    return performance.now() - started;
  } finally {
    solver.dispose();
  }
}

async function medianMs(question: Question, workersRunning: boolean): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) times.push(await timeOnce(question, workersRunning));
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1] ?? NaN);
}

main(async () => {
  const table: Record<string, Record<string, string>> = {};
  let slowest = 0;
  for (const n of SIZES) {
    for (const [name, question] of Object.entries(await questionsFor(n))) {
      const times = [await medianMs(question, true), await medianMs(question, false)];
      (table[name] ??= {})[`N=${n}`] = times.join(' / ');
      slowest = Math.max(slowest, ...times);
    }
  }
  console.log(
    `${cpus()[0]?.model ?? 'Unknown CPU'}, ${availableParallelism()} threads, Node ${process.version}`,
  );
  console.log(`Median of ${RUNS} runs in ms: with workers running / with workers still to start`);
  console.table(table);
  console.log(`The slowest is ${slowest} ms, and the target is ${TARGET_MS} ms.`);
});
