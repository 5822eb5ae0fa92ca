import { availableParallelism } from 'node:os';
import { execa } from 'execa';
import { parse } from 'shell-quote';
import { emptyBoard, range } from '../../src/queens/position';
import { publishedCounts } from '../../src/queens/published';
import { bundled } from './bundled';
import { median, timed, withNewSolver } from './measure';
import { textbookCount } from './textbook';

/** The next size takes it more than a minute. */
const MAX_TEXTBOOK_SIZE = 15;
/** A quick contender is repeated until its turn has lasted this long. */
const TURN_MS = 1000;

export interface CountingOptions {
  readonly sizes: readonly number[];
  readonly runs: number;
  /** Outside programs: "name=command", where {n} stands for N. "name@16=command" runs for that N only. */
  readonly commands: readonly string[];
}

interface Contender {
  readonly name: string;
  readonly takes?: (n: number) => boolean;
  /** Gives some text that has the count in it. */
  readonly count: (n: number) => Promise<unknown>;
}

function outsideProgram(option: string): Contender {
  const [, name, only, line] = /^([^=@]+)(?:@(\d+))?=(.+)$/.exec(option) ?? [];
  if (!name || !line) throw new Error(`Expected --command "name=program {n}", not "${option}".`);
  return {
    name,
    takes: (n) => only === undefined || n === Number(only),
    async count(n) {
      const [program = '', ...args] = parse(line.replaceAll('{n}', String(n)), undefined, {
        escape: '^',
      }).filter((word) => typeof word === 'string');
      return (await execa(program, args)).stdout;
    },
  };
}

/** A wrong count has no time. */
async function timeOf({ name, count }: Contender, n: number): Promise<number> {
  let output = '';
  const ms = await timed(async () => (output = String(await count(n))));
  const published = String(publishedCounts(n)?.all);
  if (!output.split(/\D+/).includes(published))
    throw new Error(`${name} gave "${output}" for N=${n}, not the published ${published}.`);
  return ms;
}

export async function benchCounting({ sizes, runs, commands }: CountingOptions): Promise<void> {
  const countOnce = await bundled('countOnce');
  const table: Record<string, Record<string, number>> = {};
  await withNewSolver(async (solver) => {
    const onThreads = (threads: number): Contender => ({
      name: `solver, ${threads} thread${threads > 1 ? 's' : ''}`,
      count: (n) => solver.count(emptyBoard(n), { threads }),
    });
    const contenders: Contender[] = [
      ...[...new Set([1, availableParallelism()])].map(onThreads),
      {
        // Cores that share their hardware slow each other down, which bounds what threads can gain.
        name: 'solver, 1 thread, a count on every core at once',
        count: (n) => Promise.all(range(availableParallelism()).map(() => onThreads(1).count(n))),
      },
      {
        name: 'solver, 1 thread, whole process',
        count: async (n) => (await execa(process.execPath, [countOnce, String(n)])).stdout,
      },
      {
        name: 'textbook backtracker',
        takes: (n) => n <= MAX_TEXTBOOK_SIZE,
        count: (n) => Promise.resolve(textbookCount(n)),
      },
      ...commands.map(outsideProgram),
    ];
    for (const n of sizes) {
      // In turns, so that a slow spell of the machine falls on all of them.
      const times = new Map(
        contenders.filter(({ takes }) => takes?.(n) ?? true).map((each) => [each, [] as number[]]),
      );
      for (let run = 0; run < runs; run++) {
        for (let warming = 0; warming < 3; warming++) await solver.count(emptyBoard(16));
        for (const [contender, results] of times) {
          const turnEnds = performance.now() + TURN_MS;
          do results.push(await timeOf(contender, n));
          while (performance.now() < turnEnds);
        }
      }
      for (const [{ name }, results] of times) {
        (table[name] ??= {})[`N=${n}`] = Number((median(results) / 1000).toPrecision(3));
      }
    }
  });
  console.log(`Counting, in seconds (median over ${runs} turns)`);
  console.table(table);
}
