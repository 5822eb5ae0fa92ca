/** A plain backtracker that shares no code with the product: every solution, in lexicographic order. */
export function allSolutions(n, { queens = [], blocked = [] } = {}) {
  const found = [];
  const board = [];
  const fits = (row, column) =>
    !blocked.some(([r, c]) => r === row && c === column) &&
    queens.every(([r, c]) =>
      r === row ? c === column : c !== column && Math.abs(c - column) !== Math.abs(r - row),
    ) &&
    board.every((c, r) => c !== column && Math.abs(c - column) !== row - r);
  (function place(row) {
    if (row === n) return void found.push([...board]);
    for (let column = 0; column < n; column++) {
      if (!fits(row, column)) continue;
      board.push(column);
      place(row + 1);
      board.pop();
    }
  })(0);
  return found;
}

/** Whether `board` solves the position, by the rules alone. */
export function solves(board, n, { queens = [], blocked = [] } = {}) {
  const allDifferent = (values) => new Set(values).size === n;
  return (
    board.length === n &&
    board.every((column) => Number.isInteger(column) && column >= 0 && column < n) &&
    allDifferent(board) &&
    allDifferent(board.map((column, row) => row + column)) &&
    allDifferent(board.map((column, row) => row - column)) &&
    queens.every(([row, column]) => board[row] === column) &&
    blocked.every(([row, column]) => board[row] !== column)
  );
}
