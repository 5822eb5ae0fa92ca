// Solutions that a half turn or a quarter turn leaves unchanged. Burnside's lemma needs them to count the
// solutions that are distinct up to symmetry.
import { Words } from './arena';
import { MAX_SIZE } from './board';

const board = changetype<Words>(memory.data(4 * MAX_SIZE, 4));

/** Over the solutions whose first queen is in `column`: how many of the three turns leave each unchanged. */
export function countTurnSymmetries(n: u32, column: u32): u64 {
  // An odd board's middle row turns into itself, so its queen stands at the centre.
  const odd = u64(n & 1);
  board[n >> 1] = n >> 1;
  return place(n, 0, u64(1) << column, odd << (n >> 1), odd << (n - 1), odd << (n - 1));
}

/** Places each queen of the upper half together with its image under the half turn. */
function place(n: u32, row: u32, allowed: u64, columns: u64, rising: u64, falling: u64): u64 {
  const last = n - 1;
  if (row == n >> 1) return keptByQuarterTurn(n) ? 3 : 1;
  // On a main diagonal a queen would attack its own image.
  const mainDiagonals = (u64(1) << row) | (u64(1) << (last - row));
  let total: u64 = 0;
  let open = allowed & ~(columns | (rising >> row) | (falling >> (last - row)) | mainDiagonals);
  for (; open != 0; open &= open - 1) {
    const column = u32(ctz(open));
    board[row] = column;
    board[last - row] = last - column;
    total += place(
      n,
      row + 1,
      (u64(1) << n) - 1,
      columns | withImage(column, last),
      rising | withImage(row + column, 2 * last),
      falling | withImage(last - row + column, 2 * last),
    );
  }
  return total;
}

function withImage(line: u32, lastLine: u32): u64 {
  return (u64(1) << line) | (u64(1) << (lastLine - line));
}

function keptByQuarterTurn(n: u32): bool {
  for (let row: u32 = 0; row < n; row++) if (board[board[row]] != n - 1 - row) return false;
  return true;
}
