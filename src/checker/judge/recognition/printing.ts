// What a program that reads N alone answers: a count, some boards, or both.
import type { Answer, Reader } from '../output/answer';
import { isValidBoard, type Board } from '../output/board';
import { DRAWN_BOARDS, learnLayout, readBoards, type Layout, type Printed } from '../output/boards';
import {
  learnSurroundings,
  readCount,
  readCountBesideBoards,
  saysNone,
  type SampleOutput,
} from '../output/count';
import { boardsReader, countReader, inAnyLayout, oneBoardReader, showsOneBoard } from '../output/freeForm';
import { numberLines } from '../output/lists';
import { onlyWordsOf, withSilence } from '../output/silence';
import type { Asks } from '../problems/problem';
import { adapted, ANSWERED_AS, SHAPES } from '../shapes';
import type { ShapeId } from '../../report/shapeIds';
import { LARGER, SMALLER, type Reading } from './reading';

export interface Printer {
  /** What the program prints for an N. */
  readonly outputAt: (n: number) => Promise<string>;
  readonly published: (n: number) => bigint | undefined;
  readonly readsClock: boolean;
  /** No judge calls a program in this way, so none of their forms of output is looked for. */
  readonly isCoursework?: boolean;
  /** What its text is written to print. */
  readonly intended?: Asks;
}

/** The boards that a program printed at one size. */
interface Seen extends Printed {
  readonly layout: Layout;
  readonly n: number;
}

const endsInArray = (output: string, n: number): boolean =>
  new RegExp(String.raw`(?<![\d,] ?)(?:-?\d+[ ,]+){${n - 1}}-?\d+[ ,\])]*$`).test(
    output.trimEnd().slice(-200),
  );

/** A wrong search may show nothing at 5, or one array that could be chance, so other sizes are tried. */
async function boardsSeen({ outputAt }: Printer): Promise<Seen | undefined> {
  const output = await outputAt(LARGER);
  const trustsOneArray = endsInArray(output, LARGER) && endsInArray(await outputAt(6), 6);
  const hasCount = !saysNone(output) && readCount(output, LARGER) !== undefined;
  for (const n of hasCount ? [LARGER] : [LARGER, SMALLER, 1]) {
    const layout = learnLayout(await outputAt(n), n, { trustsOneArray });
    if (layout) return { ...readBoards(await outputAt(n), n, layout), layout, n };
  }
  return undefined;
}

async function asCount({ outputAt, published, readsClock }: Printer): Promise<Reading> {
  const sample = async (n: number): Promise<SampleOutput> => ({
    n,
    output: await outputAt(n),
    expected: String(published(n)),
  });
  const larger = await sample(LARGER);
  const surroundings = /[^\d\s]|\d\s+\d/.test(larger.output)
    ? learnSurroundings(await sample(SMALLER), larger, readsClock)
    : undefined;
  return {
    shape: adapted(SHAPES.stdin, { read: countReader(surroundings) }),
    reason: 'it gives no board',
  };
}

/** How many bare solutions come before a bare count, if that is the same at two sizes. */
async function listedBeforeCount({ outputAt }: Printer): Promise<number | undefined> {
  const listedAt = async (n: number): Promise<number | undefined> => {
    const { lists, hasExtraOutput } = numberLines(await outputAt(n));
    const isLaidOut =
      !hasExtraOutput && lists.pop()?.length === 1 && lists.every(({ length }) => length === n);
    return isLaidOut && lists.length > 1 && lists.length <= 4 ? lists.length : undefined;
  };
  const listed = await listedAt(7);
  return listed && listed === (await listedAt(6)) ? listed : undefined;
}

/** A lone column on each line, or an answer at once for a size that no search could manage. */
async function buildsHugeBoards({ outputAt }: Printer): Promise<boolean> {
  const columnsAt = async (n: number): Promise<number[][] | undefined> => {
    const { lists, hasExtraOutput } = numberLines(await outputAt(n));
    return !hasExtraOutput && Math.abs(lists.flat().length - n) <= 2 ? lists : undefined;
  };
  const columns = await columnsAt(8);
  if (!columns || columns.flat().includes(0)) return false;
  const atThree = await outputAt(3);
  const knowsNone = saysNone(atThree) || /^(?:-1|)$/.test(atThree.trim());
  if (columns.length === 1) return !knowsNone && (await columnsAt(213)) !== undefined;
  return !knowsNone || (await columnsAt(213)) !== undefined;
}

async function aimsAtOneBoard({ outputAt, intended }: Printer, seen: Seen): Promise<boolean> {
  // Many boards that are badly drawn may be read as one.
  const isMisdrawn = intended === 'boards' && !seen.boards.some((board) => isValidBoard(board, seen.n));
  if (isMisdrawn || !showsOneBoard(seen, seen.n)) return false;
  const { boards } = readBoards(await outputAt(7), 7, seen.layout);
  // With a solution at N = 1 alone, only words for the other sizes show that one board was the aim.
  return (
    boards.filter(({ length }) => length >= 7).length <= 1 && (seen.n > 1 || saysNone(await outputAt(3)))
  );
}

/** The judges that take N and want bare numbers. Their programs need not work at N = 5. */
async function asBareNumbers(printer: Printer, listed?: number): Promise<Reading | undefined> {
  if (listed === 3)
    return { shape: SHAPES['first-three'], reason: 'it prints three solutions and then the count' };
  return (await buildsHugeBoards(printer))
    ? { shape: SHAPES['huge-board'], reason: 'it prints the columns of one solution, and nothing else' }
    : undefined;
}

/** The words that it prints at both sizes, if it prints nothing else. */
async function wordsAlone({ outputAt }: Printer, one: number, other: number): Promise<string | undefined> {
  const words = onlyWordsOf(await outputAt(one), one);
  return words !== undefined && words === onlyWordsOf(await outputAt(other), other) ? words : undefined;
}

async function asOneBoard(printer: Printer, layout: Layout): Promise<Reading> {
  const read = oneBoardReader(layout);
  const answerAt = async (n: number): Promise<Answer | undefined> => read(await printer.outputAt(n), [n])[0];
  // Words that it has for N = 2 and 3, but not for 1, say that there is no solution, and not that N is too small.
  const hasOwnWords = (await answerAt(3))?.boards?.length === 0 && (await answerAt(1))?.boards?.length === 1;
  const words = hasOwnWords && (await wordsAlone(printer, 3, 2));
  return {
    shape: adapted(SHAPES['one-board'], { read: words ? withSilence(read, words) : read }),
    reason: 'it prints one board, and counts nothing',
  };
}

/** For a program that shows nothing where there are solutions, and so has only its text to go by. */
async function asIntended(printer: Printer, chosen?: ShapeId): Promise<Reading | undefined> {
  const { intended } = printer;
  if (!intended || intended === 'count' || (chosen && chosen !== ANSWERED_AS[intended])) return undefined;
  const words = (await wordsAlone(printer, SMALLER, LARGER)) ?? (await wordsAlone(printer, SMALLER, 6));
  if (words === undefined) return undefined;
  const shape = SHAPES[ANSWERED_AS[intended]];
  const read = inAnyLayout(intended === 'boards' ? boardsReader : oneBoardReader);
  return {
    shape: adapted(shape, { read: saysNone(words) ? read : withSilence(read, words) }),
    reason: `it shows no answer, and its text is written for ${intended}`,
  };
}

async function readingOfWhole(printer: Printer, chosen?: ShapeId): Promise<Reading> {
  const seen = await boardsSeen(printer);
  const intended = seen && seen.n > 1 ? undefined : await asIntended(printer, chosen);
  if (intended) return intended;
  const layout = seen?.layout ?? DRAWN_BOARDS;
  const asBoards = {
    shape: adapted(SHAPES.boards, { read: boardsReader(layout) }),
    reason: 'it prints boards',
  };
  if (chosen === 'boards') return asBoards;
  if (chosen === 'one-board') return asOneBoard(printer, layout);

  const isCounted = readCount(await printer.outputAt(LARGER), LARGER) === String(printer.published(LARGER));
  const isSettled =
    chosen !== undefined || printer.isCoursework === true || (seen ? seen.boards.length > 4 : isCounted);
  const listed = isSettled ? undefined : await listedBeforeCount(printer);
  const bare = isSettled ? undefined : await asBareNumbers(printer, listed);
  if (bare) return bare;
  // A program that is written to count, and never got to its count, showed these only to its author.
  const isDebugging =
    printer.intended === 'count' &&
    seen?.count === undefined &&
    !seen?.boards.some((board) => isValidBoard(board, seen.n));
  if (!seen || isDebugging) return asCount(printer);

  // Beside a count, boards are the answer only if they are all there; otherwise they are a sample or a trace.
  if (chosen ?? (seen.count !== undefined && seen.count !== String(seen.boards.length))) {
    const shape = adapted(SHAPES.stdin, { read: countReader(undefined, layout) });
    return {
      shape,
      reason: 'it prints a count beside some boards',
      alsoFits: listed ? 'first-three' : undefined,
    };
  }
  if (!(await aimsAtOneBoard(printer, seen))) return asBoards;
  return { ...(await asOneBoard(printer, layout)), alsoFits: 'boards' };
}

/** The lines that a program prints first whatever N is, if they hold what could be taken for a board. */
async function selfTestOf({ outputAt }: Printer): Promise<string | undefined> {
  const [lines, others] = [(await outputAt(LARGER)).split('\n'), (await outputAt(SMALLER)).split('\n')];
  const differs = lines.findIndex((line, index) => line !== others[index]);
  const start = lines.slice(0, Math.max(0, differs)).join('\n');
  return [SMALLER, 8].some((n) => learnLayout(start, n)) ? start : undefined;
}

/** The reading of `chosen`, or else of the shape that the output shows. */
export async function readingOfOutput(printer: Printer, chosen?: ShapeId): Promise<Reading> {
  const selfTest = await selfTestOf(printer);
  if (!selfTest) return readingOfWhole(printer, chosen);
  const after = (output: string): string => output.replace(selfTest, '');
  const reading = await readingOfWhole(
    { ...printer, outputAt: async (n) => after(await printer.outputAt(n)) },
    chosen,
  );
  const { read } = reading.shape.calling;
  const readAfter: Reader = (output, sizes) =>
    read(after(output), sizes).map((answer) => ({ ...answer, hasExtraOutput: true }));
  return { ...reading, shape: adapted(reading.shape, { read: readAfter }) };
}

/** Whether a program that asks for more has answered first, with more than a prompt or a blank board. */
export async function hasAnswered({ outputAt, published }: Printer, { shape }: Reading): Promise<boolean> {
  const output = await outputAt(LARGER);
  if (shape.id !== 'stdin') {
    const [answer] = shape.calling.read(output, [LARGER]);
    // A row of zeros also reads as an array that has every queen in one column.
    const isBlank = (board: Board): boolean => new Set(board.map(([, column]) => column)).size <= 1;
    return !answer?.boards?.length || !answer.boards.every(isBlank);
  }
  const isCounted =
    readCount(output, LARGER) === String(published(LARGER)) ||
    readCountBesideBoards(output, LARGER) !== undefined;
  return isCounted && output !== (await outputAt(6));
}
