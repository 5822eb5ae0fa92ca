import { range } from '../../queens/position';
import { isEmpty, linesOf, type Rows } from '../rows';
import type { LineSet, LineSets, Split } from '../tasks';
import { HELD_BYTES } from '../worker/countSplit';
import { estimatePlacements } from './estimates';
import { PIECE_MS, sum, type Piece, type Plan } from './plan';
import { freeLines, splitOf, whiteShares, type ByFamily } from './splits';

const PAIR_MS = 10e-9;
const CELL_MS = 0.8e-6;
const ROWS_MS = 1.5e-3;
/** Lanes fill unevenly and strips are read whole: as if there were this many more sliced placements. */
const SLICE_SLACK = 400;
/** The most spread rows have several times the average number of placements; four quarters are in use. */
const PLACEMENT_BYTES = 200;
const SYMMETRIES = 8;

/** A piece pairs each of some even row sets with each of some odd ones, and lists each set's placements once. */
const MIN_SIDE = 12;
const MAX_PIECES_PER_SIDE = 48;

interface Share {
  readonly white: ByFamily;
  /** For one choice of white rows, with no column set passed over. */
  readonly rowsMs: number;
  readonly cells: number;
  readonly placements: number;
}

function choose(n: number, k: number): number {
  return range(k).reduce((ways, taken) => (ways * (n - taken)) / (taken + 1), 1);
}

/** Counting by the colour split, which suits open positions. */
export function splitPlan(start: Rows): Plan {
  const { rows, free } = freeLines(start);
  const shares = rows.includes(0) ? [] : sharesOf(rows, free);
  const rowChoices = ({ white }: Share): number =>
    choose(linesOf(free.evenRows).length, white.evenRows) *
    choose(linesOf(free.oddRows).length, white.oddRows);
  // An even board has had one halving already, in the choice of shares.
  const saving = isEmpty(rows) ? SYMMETRIES / (2 - (rows.length % 2)) : 1;
  return {
    ms: sum(shares.map((share) => rowChoices(share) * share.rowsMs)) / saving,
    bytesPerWorker:
      HELD_BYTES +
      Math.max(0, ...shares.map(({ cells, placements }) => 8 * cells + PLACEMENT_BYTES * placements)),
    pieces: () => shares.flatMap(({ white, rowsMs }) => piecesOf(rows, splitOf(rows, free, white), rowsMs)),
  };
}

function sharesOf(rows: Rows, free: ByFamily): Share[] {
  const quarter = (rowMask: number, columnMask: number): number[] =>
    estimatePlacements(rows, rowMask, columnMask);
  const whiteSliced = quarter(free.evenRows, free.evenColumns);
  const whiteListed = quarter(free.oddRows, free.oddColumns);
  const blackSliced = quarter(free.oddRows, free.evenColumns).reverse();
  const blackListed = quarter(free.evenRows, free.oddColumns).reverse();
  return whiteShares(rows, free).map((white) => {
    const colours = [
      [whiteSliced[white.evenRows] ?? 0, whiteListed[white.oddRows] ?? 0],
      [blackSliced[white.oddRows] ?? 0, blackListed[white.evenRows] ?? 0],
    ] as const;
    const pairs = sum(colours.map(([sliced, listed]) => (sliced + SLICE_SLACK) * listed));
    const cells =
      choose(linesOf(free.evenColumns).length, white.evenColumns) *
      choose(linesOf(free.oddColumns).length, white.oddColumns);
    return {
      white,
      cells,
      rowsMs: ROWS_MS + pairs * PAIR_MS + cells * CELL_MS,
      placements: Math.max(...colours.flat()),
    };
  });
}

function piecesOf(rows: Rows, split: Split, rowsMs: number): Piece[] {
  const side = Math.max(MIN_SIDE, Math.sqrt(PIECE_MS / rowsMs));
  const oddParts = parts(split.oddRows, side);
  const columnShare = memoisedColumnShare(split);
  return parts(split.evenRows, side).flatMap((evenRows) =>
    oddParts.flatMap((oddRows) => {
      const [even, odd] = [evenRows.sets, oddRows.sets];
      if (split.rowsSwap && rankOf(odd.at(-1)) < rankOf(even[0])) return [];
      const rank = Math.min(rankOf(even[even.length >> 1]), rankOf(odd[odd.length >> 1]));
      const ms = even.length * odd.length * rowsMs * columnShare(rank);
      return [{ task: { kind: 'split', rows, split: { ...split, evenRows, oddRows } }, ms } as const];
    }),
  );
}

function rankOf(set: LineSet | undefined): number {
  return set?.rank ?? 0;
}

function parts({ all, sets }: LineSets, side: number): LineSets[] {
  const count = Math.min(Math.ceil(sets.length / side), MAX_PIECES_PER_SIDE);
  const start = (part: number): number => Math.floor((part * sets.length) / count);
  return range(count).map((part) => ({ all, sets: sets.slice(start(part), start(part + 1)) }));
}

/** The share of the column sets that rows of some rank are paired with. */
function memoisedColumnShare({ evenColumns, oddColumns }: Split): (rank: number) => number {
  const shares = new Map<number, number>();
  const kept = ({ sets }: LineSets, rank: number): number => sets.filter((set) => set.rank >= rank).length;
  const cells = sum(evenColumns.sets.map(({ weight }) => weight)) * oddColumns.sets.length;
  return (rank) => {
    const share = shares.get(rank) ?? (kept(evenColumns, rank) * kept(oddColumns, rank)) / cells;
    shares.set(rank, share);
    return share;
  };
}
