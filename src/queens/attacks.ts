import { range, sameSquare, type Position, type Solution, type Square } from './position';

export type Line = 'row' | 'column' | 'diagonal';

export interface Attack {
  readonly from: Square;
  readonly to: Square;
  readonly line: Line;
}

/** The line that two different squares share, if they share one. */
export function sharedLine(a: Square, b: Square): Line | undefined {
  if (sameSquare(a, b)) return undefined;
  if (a[0] === b[0]) return 'row';
  if (a[1] === b[1]) return 'column';
  return Math.abs(a[0] - b[0]) === Math.abs(a[1] - b[1]) ? 'diagonal' : undefined;
}

export function attacksOn(to: Square, queens: readonly Square[]): Attack[] {
  return queens.flatMap((from) => {
    const line = sharedLine(from, to);
    return line ? [{ from, to, line }] : [];
  });
}

/** Each pair of queens that attack each other, once. */
export function clashes(queens: readonly Square[]): Attack[] {
  return queens.flatMap((queen, index) => attacksOn(queen, queens.slice(0, index)));
}

/** Linear in N, so that it can verify a board of a million rows. */
export function isSolution(columns: Solution): boolean {
  const n = columns.length;
  const [usedColumns, usedSums, usedDifferences] = [n, 2 * n, 2 * n].map((size) => new Uint8Array(size)) as [
    Uint8Array,
    Uint8Array,
    Uint8Array,
  ];
  for (let row = 0; row < n; row++) {
    const column = columns[row] ?? -1;
    // An off-board or fractional column reads as undefined.
    if (usedColumns[column] !== 0 || usedSums[row + column] || usedDifferences[row - column + n])
      return false;
    usedColumns[column] = usedSums[row + column] = usedDifferences[row - column + n] = 1;
  }
  return true;
}

/**
 * For each row, the columns where a completion could have its queen. A placed queen's row keeps that one
 * column, or none if the queen is attacked or blocked, so clashes need no case of their own.
 */
export function openColumns({ n, queens, blocked }: Position): number[][] {
  const closed = new Uint8Array(n * n);
  for (const [row, column] of blocked) closed[row * n + column] = 1;
  for (const [queenRow, queenColumn] of queens) {
    for (let row = 0; row < n; row++) {
      const distance = Math.abs(row - queenRow);
      const attacked =
        distance === 0 ? range(n) : [queenColumn - distance, queenColumn, queenColumn + distance];
      for (const column of attacked) {
        if (column >= 0 && column < n && (distance > 0 || column !== queenColumn))
          closed[row * n + column] = 1;
      }
    }
  }
  return range(n).map((row) => range(n).filter((column) => !closed[row * n + column]));
}
