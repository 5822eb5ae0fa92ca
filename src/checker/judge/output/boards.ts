import { isOnBoard } from '../../../queens/position';
import { isValidBoard, type Board } from './board';
import { BINARY_GRID, BOARD_FORMATS, DRAWN_GRID, type BoardFormat } from './boardFormats';
import { readCountBesideBoards } from './count';
import { linesOf } from './lines';

/** How one program prints its boards, learnt from a size where that cannot be mistaken. */
export interface Layout {
  readonly format: BoardFormat;
  /** What stands in front of a board on its line, and the lines that come with each board, without digits. */
  readonly prefixes: ReadonlySet<string>;
  readonly captions: ReadonlySet<string>;
  readonly count?: 'before' | 'after';
  /** It also shows the boards on the way to a solution, or shows one of its solutions again. */
  readonly shows?: 'steps' | 'one-again';
}

export const DRAWN_BOARDS: Layout = { format: DRAWN_GRID, prefixes: new Set(['']), captions: new Set() };

export interface Printed {
  readonly boards: readonly Board[];
  readonly count?: string;
  /** A board is called number 1 and none number 2, so more were meant to follow. */
  readonly isNumbered: boolean;
}

interface Line {
  readonly text: string;
  readonly prefix: string;
  isBoard: boolean;
}

/** A count or a caption stands near an end, so the lines between are let go. */
const LINES_KEPT_AT_EACH_END = 2000;
/** More than any size has whose boards fit in the limit on output. */
const MOST_BOARDS = 100_000;
const ORDINAL =
  /(?:solution|board|case|answer|no\.|#|해) ?#?(\d+)|(?<!\d)(\d+) ?(?:번|st|nd)|^\[?(\d+)[\].):]/i;
/** The caption of a board that is only on the way to a solution. */
const STEP =
  /^(?!.*(?:solution|final|최종)).{0,200}(?:\b(?:initial|current|step|iteration|generation)\b|초기|단계)/i;
const SEPARATOR = /[\s,;|\u2500-\u257f[\](){}'"]/;
const RULE = /^([-=_*#~+])(?: ?\1){2,}$|^(?=.*?\+-)[+-]+$/;
// The only digit of a drawn row is its number, although 0 can also be an empty square.
const NUMBERING = /^(?:#\d+|\d+[.)]|\[\d+\])\s+(?=\S)|^0[\s|]{1,9}(?=[^\d\s|]\D*$)/;

const skeleton = (text: string): string => text.replace(/\d+/g, '#').trim();

/** Splits a line into a label and the cells that end it. */
function splitLine(line: string, { characters, token }: BoardFormat): { prefix: string; tokens: string[] } {
  const marks = Array.from(
    line
      .replaceAll('\ufe0f', '')
      .replace(/\bQ\d\d?\b/g, 'Q')
      .replace(/<([\d, ]{1,200})>/g, '($1)')
      .replace(/\btrue\b/gi, 'T')
      .replace(/\bfalse\b/gi, 'F')
      .replace(/(?<=\|) {1,9}(?=\|)|(?<=\[) (?=\])/g, '.'),
  );
  const numbering = NUMBERING.exec(line)?.[0].length ?? 0;
  let start = marks.length;
  while (
    start > numbering &&
    (SEPARATOR.test(marks[start - 1] ?? '') || characters.test(marks[start - 1] ?? ''))
  )
    start--;
  // The end of a word, as in "Hello", is not a cell.
  while (
    start < marks.length &&
    /[\p{L}\d]/u.test(marks[start - 1] ?? '') &&
    !SEPARATOR.test(marks[start] ?? '')
  )
    start++;
  return { prefix: marks.slice(0, start).join(''), tokens: marks.slice(start).join('').match(token) ?? [] };
}

/** A step is an answer only if it is a solution that is not shown again as a result. */
function withoutSteps(boards: Board[], steps: ReadonlySet<Board>, n: number): Board[] {
  if (steps.size === 0) return boards;
  const results = new Set(boards.filter((board) => !steps.has(board)).map(String));
  return boards.filter(
    (board) => !steps.has(board) || (isValidBoard(board, n) && !results.has(String(board))),
  );
}

function scan(
  output: string,
  n: number,
  format: BoardFormat,
  prefixes?: ReadonlySet<string>,
): { boards: Board[]; lines: Line[] } {
  const [perRow, perBoard] = [format.tokensPerRow(n), format.tokensPerBoard(n)];
  const boards: Board[] = [];
  const lines: Line[] = [];
  const steps = new Set<Board>();
  let caption = '';
  let [pending, pendingLines, depth]: [string[], Line[], number] = [[], [], 0];
  for (const text of linesOf(output)) {
    if (boards.length > MOST_BOARDS) break;
    if (lines.length > 3 * LINES_KEPT_AT_EACH_END)
      lines.splice(LINES_KEPT_AT_EACH_END, LINES_KEPT_AT_EACH_END);
    // A row with no queen may be drawn in the very marks that rules are drawn in.
    const isRow = pending.includes(text[0] ?? '') && text.length === pendingLines.at(-1)?.text.length;
    const { prefix, tokens } =
      RULE.test(text) && !isRow ? { prefix: '', tokens: [] } : splitLine(text, format);
    const line = { text, prefix, isBoard: false };
    lines.push(line);
    // Inside brackets, a console may wrap a long array anywhere.
    const fits = (tokens.length % perRow === 0 || depth > 0) && (prefixes?.has(skeleton(prefix)) ?? true);
    depth = Math.max(0, depth + text.split('[').length - text.split(']').length);
    if (tokens.length === 0 || !fits) {
      if (/[\p{L}\d]/u.test(text)) [pending, pendingLines] = [[], []];
      if (/\p{L}/u.test(text)) caption = text;
      continue;
    }
    pending = pending.concat(tokens);
    pendingLines.push(line);
    if (pending.length < perBoard) continue;
    const used = pending.length - (pending.length % perBoard);
    const isStep = STEP.test(prefix) || STEP.test(caption);
    for (let at = 0; at < used; at += perBoard) {
      const board = format.queens(pending.slice(at, at + perBoard), n);
      boards.push(board);
      if (isStep) steps.add(board);
    }
    for (const each of pendingLines) each.isBoard = true;
    [pending, pendingLines, caption] = [pending.slice(used), [], ''];
  }
  return { boards: withoutSteps(boards, steps, n), lines };
}

/** A line without its board. */
const wordsOf = ({ text, prefix, isBoard }: Line): string => (isBoard ? prefix : text);

/** A prompt ends with no line break, so it may stand in front of the first caption. */
function isCaption(text: string, captions: ReadonlySet<string>): boolean {
  const shape = skeleton(text);
  return (
    captions.has(shape) ||
    [...captions].slice(0, 20).some((caption) => caption.length > 1 && shape.endsWith(caption))
  );
}

/** The count that is printed on one side of the boards. */
function countBeside(
  lines: readonly Line[],
  n: number,
  side: 'before' | 'after',
  captions: ReadonlySet<string>,
): string | undefined {
  const isBoard = (line: Line): boolean => line.isBoard;
  const part =
    side === 'after'
      ? lines.slice(lines.findLastIndex(isBoard) + 1)
      : lines.slice(0, lines.findIndex(isBoard) + 1 || undefined);
  // After the last board, a bare number is the count even if the boards are numbered that way too.
  const isCount = (text: string): boolean =>
    (side === 'after' && /^\d+$/.test(text)) || !isCaption(text, captions);
  return readCountBesideBoards(
    part.slice(-LINES_KEPT_AT_EACH_END).map(wordsOf).filter(isCount).join('\n'),
    n,
  );
}

const distinct = (boards: readonly Board[]): Board[] => [
  ...new Map(boards.map((board) => [String(board), board])).values(),
];

/** What a program shows besides its answer. A search that goes wrong does neither in just this way. */
function habitIn(boards: readonly Board[], n: number): Layout['shows'] {
  const firstSolution = boards.findIndex((board) => isValidBoard(board, n));
  const lengths = boards.slice(0, Math.max(0, firstSolution)).map(({ length }) => length);
  if ([1, 2, n - 1].every((length) => lengths.includes(length))) return 'steps';
  // Both solutions of N = 4 in one list that is shared look like one board shown again.
  const isOneAgain = boards.length - distinct(boards).length === 1 && !(n === 4 && boards.length === 2);
  return isOneAgain && boards.every((board) => isValidBoard(board, n)) ? 'one-again' : undefined;
}

function answersAmong(boards: Board[], n: number, shows: Layout['shows']): Board[] {
  if (shows === 'steps') return distinct(boards.filter(({ length }) => length >= n));
  return shows && boards.length - distinct(boards).length === 1 ? distinct(boards) : boards;
}

export function readBoards(output: string, n: number, layout: Layout): Printed {
  const { format, prefixes, captions, count: side } = layout;
  const { boards: all, lines } = scan(output, n, format, n === 1 ? prefixes : undefined);
  const boards = answersAmong(all, n, layout.shows);
  const count = side && countBeside(lines, n, side, captions);
  const ordinals = lines.map((line) => ORDINAL.exec(wordsOf(line))?.slice(1).join(''));
  // Where a 2 follows, it is the rows or the queens that are numbered.
  const isNumbered = layout.shows !== 'steps' && ordinals.includes('1') && !ordinals.includes('2');
  if (n > 1 || !side || count !== undefined) return { boards, count, isNumbered };
  // At N = 1 a board can be a single digit, just like a count, and only its place tells them apart.
  const place = side === 'after' ? -1 : 0;
  const digit = lines.filter(({ text, isBoard }) => isBoard && /^\d+$/.test(text)).at(place);
  return digit
    ? { boards: boards.toSpliced(place, 1), count: digit.text, isNumbered }
    : { boards, isNumbered };
}

/** Rewards boards that could be meant as solutions, so that a wrong program's format is still found. */
function likeness(boards: readonly Board[], n: number): number {
  const onBoard = (board: Board): boolean => board.length > 0 && board.every((queen) => isOnBoard(queen, n));
  if (boards.filter(onBoard).length < boards.length / 2) return 0;
  const queensEach = (board: Board): number => (board.length === n ? 2 : 1);
  return (
    boards.reduce(
      (sum, board) => sum + (isValidBoard(board, n) ? 100 : onBoard(board) ? queensEach(board) : 0),
      0,
    ) / Math.max(1, boards.length)
  );
}

/** The rows of a grid with too few queens also read as arrays, which have all their queens in two columns. */
function asBinaryGrid(
  output: string,
  n: number,
  arrays: readonly Board[],
): ReturnType<typeof scan> | undefined {
  // The ten solutions of N = 5, in one list that is shared and cleared, do look like two empty grids.
  if (arrays.length % n !== 0 || (n === 5 && arrays.length === 10)) return undefined;
  const scanned = scan(output, n, BINARY_GRID);
  return scanned.boards.length * n === arrays.length ? scanned : undefined;
}

/** The layout of the boards in an output, if it has any. `trustsOneArray` where N numbers are no accident. */
export function learnLayout(output: string, n: number, { trustsOneArray = false } = {}): Layout | undefined {
  let best: { format: BoardFormat; score: number; boards: Board[]; lines: Line[] } | undefined;
  // A lone 0 or 1 is a count, so at N = 1 only drawn queens are taken for boards.
  for (const format of n === 1 ? [DRAWN_GRID] : BOARD_FORMATS) {
    const scanned = scan(output, n, format);
    // Any few digits look like one wrong array.
    const [only, second] = scanned.boards;
    const isOneArray = !second && format.tokensPerBoard(n) < n * n;
    const needsProof = format.tokensPerRow(n) === 1 || (isOneArray && !trustsOneArray);
    const score = needsProof && only && !isValidBoard(only, n) ? 0 : likeness(scanned.boards, n);
    if (score > (best?.score ?? 0)) best = { format, score, ...scanned };
  }
  if (!best) return undefined;

  const isSolved = best.boards.some((board) => isValidBoard(board, n));
  const grid = n >= 4 && !isSolved ? asBinaryGrid(output, n, best.boards) : undefined;
  const { format, boards, lines } = grid ? { ...grid, format: BINARY_GRID } : best;
  const uses = new Map<string, number>();
  for (const label of lines.map((line) => skeleton(wordsOf(line))))
    uses.set(label, (uses.get(label) ?? 0) + 1);
  const captions = new Set(
    [...uses].filter(([, times]) => times >= Math.max(2, boards.length - 1)).map(([label]) => label),
  );
  const prefixes = new Set(lines.filter(({ isBoard }) => isBoard).map(({ prefix }) => skeleton(prefix)));
  const count = (['after', 'before'] as const).find((side) => {
    const stated = countBeside(lines, n, side, captions);
    if (stated === String(n) && boards.length !== n) return false;
    // Above a single board, "Solution 1" is its caption.
    return stated !== undefined && !(side === 'before' && boards.length === 1 && Number(stated) <= 1);
  });
  return { format, prefixes, captions, count, shows: habitIn(boards, n) };
}
