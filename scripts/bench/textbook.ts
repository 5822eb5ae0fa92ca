/** The backtracker that a course teaches: one queen to a row, with flags for columns and diagonals. */
export function textbookCount(n: number): number {
  const columns = new Uint8Array(n);
  const sums = new Uint8Array(2 * n);
  const differences = new Uint8Array(2 * n);

  function place(row: number): number {
    if (row === n) return 1;
    let total = 0;
    for (let column = 0; column < n; column++) {
      if (columns[column] || sums[row + column] || differences[row - column + n]) continue;
      columns[column] = sums[row + column] = differences[row - column + n] = 1;
      total += place(row + 1);
      columns[column] = sums[row + column] = differences[row - column + n] = 0;
    }
    return total;
  }

  return place(0);
}
