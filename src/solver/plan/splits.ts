// The colour split, after ColorSplit and pnqueens. Queens on different colours share no diagonal, so once the
// rows and the columns are shared out between the colours, each colour is a puzzle of its own.
import { range } from '../../queens/position';
import { isEmpty, linesOf, maskOf, withQueen, type Rows } from '../rows';
import { imageWeight, type LineSet, type LineSets, type Split } from '../tasks';

const EVEN = 0x55555555;
/** Above every real rank: such a set takes no part in comparing a board with its transpose. */
const UNRANKED = 2 ** 30;

type Family = 'evenRows' | 'oddRows' | 'evenColumns' | 'oddColumns';
/** A mask of lines, or a number of them, for each of the four families. */
export type ByFamily = Readonly<Record<Family, number>>;

/** The lines that still need a queen, once every row with one open square has its queen. */
export function freeLines(start: Rows): { rows: Rows; free: ByFamily } {
  let rows = start;
  let freeRows = maskOf(range(rows.length));
  let freeColumns = freeRows;
  for (;;) {
    const forced = linesOf(freeRows).find((row) => linesOf(rows[row] ?? 0).length === 1);
    if (forced === undefined) break;
    const [column = 0] = linesOf(rows[forced] ?? 0);
    rows = withQueen(rows, forced, column);
    freeRows ^= 1 << forced;
    freeColumns ^= 1 << column;
  }
  const free = {
    evenRows: freeRows & EVEN,
    oddRows: freeRows & ~EVEN,
    evenColumns: freeColumns & EVEN,
    oddColumns: freeColumns & ~EVEN,
  };
  return { rows, free };
}

/** How many lines of each family are white. Choosing one of the four numbers settles the other three. */
export function whiteShares(rows: Rows, free: ByFamily): ByFamily[] {
  const size = (family: Family): number => linesOf(free[family]).length;
  // A flip of an even board swaps the colours, so white can be taken to be the smaller share.
  const mostOnEven =
    isEmpty(rows) && rows.length % 2 === 0 ? Math.floor(size('evenRows') / 2) : size('evenRows');
  return range(Math.min(mostOnEven, size('evenColumns')) + 1)
    .map((onEven) => {
      const onOdd = size('oddRows') - (size('evenColumns') - onEven);
      return { evenRows: onEven, evenColumns: onEven, oddRows: onOdd, oddColumns: onOdd };
    })
    .filter(({ oddRows }) => oddRows >= 0 && oddRows <= size('oddColumns'));
}

export function splitOf(rows: Rows, free: ByFamily, white: ByFamily): Split {
  const n = rows.length;
  const family = (name: Family): LineSets => ({
    all: free[name],
    sets: subsets(linesOf(free[name]), white[name]).map((mask) => ({ mask, rank: 0, weight: 1 })),
  });
  const split = {
    evenRows: family('evenRows'),
    oddRows: family('oddRows'),
    evenColumns: family('evenColumns'),
    oddColumns: family('oddColumns'),
    rowsSwap: false,
  };
  if (!isEmpty(rows)) return split;
  return n % 2 === 0 ? withEvenSymmetry(split, n, 4 * white.evenRows === n) : withOddSymmetry(split, n);
}

/** The masks of `size` of the lines, in increasing order. */
function subsets(lines: readonly number[], size: number): number[] {
  if (size === 0) return [0];
  return lines.flatMap((highest, below) =>
    below < size - 1 ? [] : subsets(lines.slice(0, below), size - 1).map((lower) => lower + 2 ** highest),
  );
}

function mirrored(mask: number, n: number): number {
  return maskOf(linesOf(mask).map((line) => n - 1 - line)) >>> 0;
}

function byRank(sets: readonly LineSet[]): LineSet[] {
  return sets.toSorted((a, b) => a.rank - b.rank);
}

/**
 * On an even board a flip swaps the even and the odd lines, and the colours. The eight symmetries can so
 * bring any of the four families, in either colour, to the even rows: we count the one that ranks lowest.
 */
function withEvenSymmetry({ evenColumns, oddColumns }: Split, n: number, equalShares: boolean): Split {
  const rankOf = (mask: number): number => (equalShares ? Math.min(mask, evenColumns.all ^ mask) : mask);
  const even = byRank(evenColumns.sets.map((set) => ({ ...set, rank: rankOf(set.mask) })));
  const odd = { ...oddColumns, sets: even.map((set) => ({ ...set, mask: mirrored(set.mask, n) })) };
  const oneColouring = even.filter(({ mask, rank }) => rank === mask).map((set) => ({ ...set, weight: 2 }));
  return {
    evenRows: { ...evenColumns, sets: oneColouring },
    oddRows: odd,
    evenColumns: { ...evenColumns, sets: even },
    oddColumns: odd,
    rowsSwap: true,
  };
}

/**
 * On an odd board a flip mirrors each family within itself. The odd rows decide one flip, the even columns
 * the other, and the odd rows against the odd columns decide the transposition.
 */
function withOddSymmetry({ evenColumns, oddColumns }: Split, n: number): Split {
  const oneMirrorImage = ({ all, sets }: LineSets): LineSets => ({
    all,
    sets: sets
      .map((set) => ({ ...set, weight: imageWeight(set.mask, mirrored(set.mask, n)) }))
      .filter(({ weight }) => weight > 0),
  });
  const even = { ...evenColumns, sets: evenColumns.sets.map((set) => ({ ...set, rank: UNRANKED })) };
  const ranked = oddColumns.sets.map((set) => ({ ...set, rank: Math.min(set.mask, mirrored(set.mask, n)) }));
  const odd = { ...oddColumns, sets: byRank(ranked) };
  return {
    evenRows: even,
    oddRows: oneMirrorImage(odd),
    evenColumns: oneMirrorImage(even),
    oddColumns: odd,
    rowsSwap: false,
  };
}
