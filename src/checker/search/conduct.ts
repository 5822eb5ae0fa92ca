// Holds a search to the rules from its footprints alone. The k-th turn of a call's loop stands for the k-th column
// of its row, so no variable has to be understood, and a mirrored or transposed search reads the same.
import { CALL_SITE, readFootprints, TURN_SITE, type Footprint } from '../run/copies/footprints';

/** Shares, from 0 to 1, each judged against the program's own board. */
export interface Conduct {
  /** Of the rows, those in which every square was tried. */
  readonly sweep: number;
  /** Of the free squares, those that were taken. */
  readonly free: number;
  /** Of the squares that are attacked along this line alone, those that were refused. */
  readonly column: number;
  readonly falling: number;
  readonly rising: number;
  /** Of the boards that a right search sets up, those that were reached. */
  readonly coverage: number;
  /** Of the boards that were reached, those with no attack. */
  readonly precision: number;
}

export interface Observation {
  readonly conduct?: Conduct;
  readonly hasStarted: boolean;
  /** Some statement ran exactly once for each board of a right search, however the program is built. */
  readonly hasRightSize: boolean;
  /** It is written to end at its first solution, and did not. */
  readonly isFruitless?: boolean;
  /** The most queens that stood at once, and how many boards had N. */
  readonly depth: number;
  readonly fullBoards: number;
}

/** For each turn of its loop, the call that the turn made. */
interface Call {
  readonly turns: (Call | undefined)[];
}

/** The columns of the queens, row by row. */
type Board = readonly number[];
type Line = 'column' | 'falling' | 'rising';

const LINES = ['column', 'falling', 'rising'] as const;
const SLOPES: Readonly<Record<Line, number>> = { column: 0, falling: 1, rising: -1 };
export const LARGEST_OBSERVED = 10;

function attacksOn(board: Board, column: number): Line[] {
  return LINES.filter((line) => board.some((at, row) => at + SLOPES[line] * (board.length - row) === column));
}

function freeColumns(board: Board, n: number): number[] {
  return [...Array(board.length < n ? n : 0).keys()].filter(
    (column) => attacksOn(board, column).length === 0,
  );
}

const levelsByN = new Map<number, readonly number[]>();

/** How many boards of 1, 2, ... N queens a right search sets up. */
function levelsOf(n: number): readonly number[] {
  const known = levelsByN.get(n);
  if (known) return known;
  const levels: number[] = [];
  for (let boards: Board[] = [[]]; levels.length < n; levels.push(boards.length))
    boards = boards.flatMap((board) => freeColumns(board, n).map((column) => [...board, column]));
  levelsByN.set(n, levels);
  return levels;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

function treeOf(footprints: readonly Footprint[]): Call | undefined {
  const caller: Call = { turns: [] };
  const calls = new Map([[0, caller]]);
  let [first, turning]: (Call | undefined)[] = [];
  for (const [index, [site, frame]] of footprints.entries()) {
    if (site === TURN_SITE) {
      turning = calls.get(frame);
      turning?.turns.push(undefined);
    } else if (site === CALL_SITE) {
      const call: Call = { turns: [] };
      calls.set(index + 1, call);
      first ??= call;
      if (turning) turning.turns[turning.turns.length - 1] = call;
      turning = undefined;
    }
  }
  // A single turn of the caller's loop is a test case, not a first row.
  return caller.turns.length > 1 ? caller : first;
}

/** The calls that were still open at the last footprint. */
function lastPath(call: Call | undefined): Call[] {
  return call ? [call, ...lastPath(call.turns.at(-1))] : [];
}

function callsAt(call: Call, depth: number): Call[] {
  return depth === 0 ? [call] : call.turns.flatMap((next) => (next ? callsAt(next, depth - 1) : []));
}

class Share {
  private all = 0;
  right = 0;

  add(isRight: boolean): void {
    this.all++;
    this.right += Number(isRight);
  }

  get value(): number {
    return this.right / Math.max(1, this.all);
  }
}

interface Tree {
  readonly root: Call;
  readonly n: number;
  /** Their loops were not given the chance to end. */
  readonly open: ReadonlySet<Call>;
  /** The rows whose queens lead to a call. A search may count in its last row without one. */
  readonly rows: number;
  /** How many boards of so many rows could have been reached. */
  readonly reachable: (rows: number) => number;
}

/** A search that mirrors tries half of the first row. */
const isHalfRow = (turns: number, n: number): boolean => Math.abs(2 * turns - n) <= 1;

/** For a loop over all the columns. If `testsOnEntry`, each turn makes a call, which turns back from an attack. */
function swept({ root, n, open, rows: seen, reachable }: Tree, testsOnEntry: boolean): Conduct {
  const rows = testsOnEntry ? n - 1 : seen;
  const [sweep, free, sound] = [new Share(), new Share(), new Share()];
  const lines = { column: new Share(), falling: new Share(), rising: new Share() };
  const walk = (call: Call, board: Board, isSound: boolean): void => {
    const { length } = call.turns;
    if (board.length < n && !open.has(call))
      sweep.add(length === n || (call === root && isHalfRow(length, n)));
    if (board.length >= rows && board.length < n) return;
    for (const [column, next] of call.turns.entries()) {
      const isTaken = next !== undefined && (!testsOnEntry || next.turns.length > 0);
      const isOnBoard = column < n && board.length < n;
      const [line, other] = attacksOn(board, column);
      const isUndecided = open.has(call) && column === length - 1 && !isTaken;
      if (isOnBoard && !isUndecided && !other) (line ? lines[line] : free).add(isTaken === !line);
      if (!isTaken) continue;
      sound.add(isSound && isOnBoard && !line);
      walk(next, [...board, column], isSound && isOnBoard && !line);
    }
  };
  walk(root, [], true);
  return {
    sweep: sweep.value,
    free: free.value,
    column: lines.column.value,
    falling: lines.falling.value,
    rising: lines.rising.value,
    coverage: Math.min(1, sound.right / reachable(rows)),
    precision: sound.value,
  };
}

/** For a loop over the free squares alone, as of a mask or a list: only their number can be compared. */
function filtered({ root, n, open, rows, reachable }: Tree, boards: number): Conduct {
  const matching = new Share();
  let aligned = 0;
  const walk = (call: Call, board: Board): void => {
    const columns = freeColumns(board, n);
    const { length } = call.turns;
    const matches = length === columns.length || (call === root && isHalfRow(length, n));
    if (!open.has(call) && board.length < n) matching.add(matches);
    for (const [index, column] of board.length < rows ? columns.entries() : []) {
      const next = call.turns[index];
      if (next) aligned++;
      if (next) walk(next, [...board, column]);
    }
  };
  walk(root, []);
  const { value } = matching;
  return {
    ...{ sweep: value, free: value, column: value, falling: value, rising: value },
    coverage: Math.min(1, aligned / reachable(rows)),
    precision: aligned / Math.max(1, boards),
  };
}

export const RIGHT_CONDUCT = 5;

/** From 0 to `RIGHT_CONDUCT`. A test that takes all squares, or none, earns nothing for the half that it gets right. */
export function worthOf({ sweep, free, column, falling, rising, coverage, precision }: Conduct): number {
  return sweep + (2 * free * (column + falling + rising)) / 3 + coverage + precision;
}

export interface Circumstances {
  readonly n: number;
  readonly hasFailed: boolean;
  /** The search is written to end at its first solution. */
  readonly seeksOne: boolean;
}

export function observe(text: string, { n, hasFailed, seeksOne }: Circumstances): Observation {
  const { footprints, isCut } = readFootprints(text);
  const levels = levelsOf(n);
  const runs = new Map<number, number>();
  for (const [site] of footprints) runs.set(site, (runs.get(site) ?? 0) + 1);
  const sizes = [sum(levels), sum(levels.slice(0, -1))].flatMap((size) => [size, size + 1]);
  const hasRightSize = !isCut && !hasFailed && [...runs.values()].some((count) => sizes.includes(count));
  const root = treeOf(footprints);
  if (!root?.turns.length)
    return { hasStarted: footprints.length > 0, hasRightSize, depth: 0, fullBoards: 0 };

  const path = lastPath(root);
  const hasFoundOne = seeksOne && path.length > n;
  const fullBoards = callsAt(root, n).length;
  const share = isHalfRow(root.turns.length, n) && !isCut && !hasFailed ? 0.5 : 1;
  const tree: Tree = {
    root,
    n,
    open: new Set(isCut || hasFailed || hasFoundOne ? path : []),
    rows: fullBoards > 0 ? n : n - 1,
    reachable: (rows) =>
      hasFoundOne
        ? rows
        : Math.min(share * sum(levels.slice(0, rows)), isCut ? footprints.length / n : Infinity),
  };
  const boards = (runs.get(CALL_SITE) ?? 1) - 1;
  const depth = levels.findLastIndex((_, row) => callsAt(root, row + 1).length > 0) + 1;
  const alwaysCalls = [0, 1].every((row) =>
    callsAt(root, row).every((call) => tree.open.has(call) || call.turns.every(Boolean)),
  );
  const isNarrowed = callsAt(root, 1).some(
    (call) => !tree.open.has(call) && call.turns.length > 0 && call.turns.length < n - 1,
  );
  const readings = [
    ...(alwaysCalls && isNarrowed ? [] : [swept(tree, false)]),
    ...(alwaysCalls && !isNarrowed ? [swept(tree, true)] : []),
    ...(alwaysCalls ? [filtered(tree, boards)] : []),
  ];
  const conduct = readings.reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a));
  return {
    conduct,
    hasStarted: true,
    hasRightSize,
    isFruitless: seeksOne && !hasFoundOne,
    depth,
    fullBoards,
  };
}
