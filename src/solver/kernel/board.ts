import { Words } from './arena';

export const MAX_SIZE: u32 = 32;

/** For each row, the mask of columns where its queen may stand. Every position is given this way. */
export const openColumns = changetype<Words>(memory.data(4 * MAX_SIZE, 16));

export function setOpenColumns(row: u32, columns: u32): void {
  openColumns[row] = columns;
}

// The diagonals of one colour are every other diagonal, so each direction fits 32 bits.

export function risingDiagonal(row: u32, column: u32): u32 {
  return (row + column) >> 1;
}

export function fallingDiagonal(row: u32, column: u32): u32 {
  return (row + MAX_SIZE - 1 - column) >> 1;
}
