import { openColumns } from '../queens/attacks';
import type { Position } from '../queens/position';

/** A position as the kernel sees it: for each row, the mask of columns where its queen may stand. */
export type Rows = readonly number[];

export function maskOf(lines: readonly number[]): number {
  return lines.reduce((mask, line) => mask | (1 << line), 0);
}

export function linesOf(mask: number): number[] {
  const lines: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) lines.push(31 - Math.clz32(rest & -rest));
  return lines;
}

export function rowsOf(position: Position): Rows {
  return openColumns(position).map(maskOf);
}

export function withQueen(rows: Rows, queenRow: number, column: number): Rows {
  const queen = 1 << column;
  return rows.map((open, row) => {
    const distance = Math.abs(row - queenRow);
    return open & (distance === 0 ? queen : ~(queen | (queen << distance) | (queen >>> distance)));
  });
}

export function isEmpty(rows: Rows): boolean {
  return rows.every((open) => open >>> 0 === 2 ** rows.length - 1);
}
