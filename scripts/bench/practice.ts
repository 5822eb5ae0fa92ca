import { Tutor } from '../../src/editor/practice/tutor';
import type { Question } from '../../src/protocol/practice';
import { emptyBoard, range } from '../../src/queens/position';
import { median, timed, withNewSolver } from './measure';

const SIZES = [8, 10, 12];
const RUNS = 5;

/** The costly case of each kind: a board with nearly all its solutions left, or with many queens to blame. */
async function questionsFor(n: number): Promise<Record<string, Question>> {
  const [first = []] = await withNewSolver((solver) =>
    solver.solutions(emptyBoard(n), { offset: 0, limit: 1 }),
  );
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

function timeCold(question: Question): Promise<number> {
  return withNewSolver((solver) =>
    timed(() => new Tutor(solver, () => Promise.resolve(undefined)).answer(question)),
  );
}

export async function benchPractice(): Promise<void> {
  const table: Record<string, Record<string, number>> = {};
  for (const n of SIZES) {
    for (const [name, question] of Object.entries(await questionsFor(n))) {
      const times: number[] = [];
      while (times.length < RUNS) times.push(await timeCold(question));
      (table[name] ??= {})[`N=${n}`] = Math.round(median(times));
    }
  }
  console.log(`Practice help, cold, in milliseconds (median of ${RUNS})`);
  console.table(table);
}
