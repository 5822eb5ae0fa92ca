// Backtracking in lexicographic order, which can stop after any step and go on later. Each queen strikes out
// its squares in all the rows below, four rows to a vector, so a dead end shows as soon as it is certain.
import { Words } from './arena';
import { MAX_SIZE, openColumns } from './board';

/** A level holds the open columns of its row and of those below, then zeros for reading past the end. */
const LEVEL_BYTES: u32 = 4 * (MAX_SIZE + 8);

const levels = memory.data((MAX_SIZE + 1) * LEVEL_BYTES, 16);
/** For a queen in each column: the squares that it attacks 1, 2, ... rows further down. */
const attacks = memory.data(MAX_SIZE * LEVEL_BYTES, 16);
const untried = changetype<Words>(memory.data(4 * (MAX_SIZE + 1), 4));
const path = changetype<Words>(memory.data(4 * MAX_SIZE, 4));

let size: u32 = 0;
/** How many queens of `path` stand; -1 when the walk is over. */
let depth: i32 = -1;

export function walkPath(): Words {
  return path;
}

export function walkDepth(): i32 {
  return depth;
}

/**
 * Starts at the first solution that does not come before the `pathLength` columns written to the path.
 * A walk that was stopped goes on from its `walkDepth() + 1` columns.
 */
export function beginWalk(n: u32, pathLength: u32): void {
  size = n;
  for (let column: u32 = 0; column < n; column++) {
    const queen: u32 = 1 << column;
    for (let down: u32 = 1; down < n; down++) {
      store<u32>(attacks + column * LEVEL_BYTES + (down - 1) * 4, queen | (queen << down) | (queen >> down));
    }
  }
  memory.fill(levels, 0, (n + 1) * LEVEL_BYTES);
  memory.copy(levels, changetype<usize>(openColumns), n * 4);

  depth = 0;
  untried[0] = openColumns[0];
  for (let row: u32 = 0; row < pathLength; row++) {
    const column = path[row];
    untried[row] &= u32(u64.MAX_VALUE << column);
    if (row + 1 == pathLength || u32(ctz(untried[row])) != column) break;
    untried[row] &= untried[row] - 1;
    if (!strikeOut(row, column)) break;
    untried[++depth] = load<u32>(levels + (row + 1) * LEVEL_BYTES);
  }
}

/** Fills the next level. False if some row below, or some unused column, is left with no square. */
function strikeOut(row: u32, column: u32): bool {
  const level = levels + row * LEVEL_BYTES;
  const attacked = attacks + column * LEVEL_BYTES;
  const rowsBelow = size - row - 1;
  const zero = i32x4.splat(0);
  let columns = zero;
  let emptyRows: u32 = 0;
  for (let down: u32 = 0; down < rowsBelow; down += 4) {
    const open = v128.andnot(v128.load(level + down * 4, 4), v128.load(attacked + down * 4));
    v128.store(level + down * 4, open, LEVEL_BYTES);
    columns = v128.or(columns, open);
    emptyRows |= i32x4.bitmask(i32x4.eq(open, zero)) << down;
  }
  const halves = i64x2.extract_lane(columns, 0) | i64x2.extract_lane(columns, 1);
  const reachable = u32(halves) | u32(halves >> 32);
  return (u32(u32(ctz(emptyRows)) >= rowsBelow) & u32(u32(popcnt(reachable)) >= rowsBelow)) != 0;
}

let stepsLeft: i32 = 0;

/** True at a solution, which is then in the path. False when the steps are used up or the walk is over. */
function walk(): bool {
  let row = depth;
  let steps = stepsLeft;
  let solved = false;
  while (row >= 0) {
    const open = untried[row];
    if (open == 0) {
      row--;
      continue;
    }
    const column = ctz(open);
    path[row] = column;
    if (--steps < 0) break;
    untried[row] = open & (open - 1);
    solved = u32(row) == size - 1;
    if (solved) break;
    // Stepping down and back by arithmetic saves a branch that cannot be predicted.
    const alive = strikeOut(row, column);
    row++;
    untried[row] = load<u32>(levels + row * LEVEL_BYTES);
    row -= i32(!alive);
  }
  depth = row;
  stepsLeft = steps;
  return solved;
}

/** Goes to the next solution, and returns the steps left over; a negative number if it met none. */
export function advanceWalk(steps: i32): i32 {
  stepsLeft = steps;
  return walk() ? stepsLeft : -1;
}

/** Counts the solutions of the next `steps` steps. */
export function countOnward(steps: i32): u32 {
  let count: u32 = 0;
  for (stepsLeft = steps; walk();) count++;
  return count;
}
