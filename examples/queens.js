// Click a count to see its boards.
// The beaker in the title bar checks this file.
import { readFileSync } from 'node:fs';

// nqueen 8
// nqueen 4..10

function countFrom(board, n) {
  const row = board.length;
  if (row === n) return 1;
  let total = 0;
  for (let column = 0; column < n; column++) {
    const safe = board.every((c, r) => c !== column && Math.abs(c - column) !== row - r);
    if (safe) total += countFrom([...board, column], n);
  }
  return total;
}

const n = Number(readFileSync(0, 'utf8'));
console.log(countFrom([], n));
