// A quarter of the board is the squares with one parity of row and one of column. This file finds the ways to
// put a queen on each of some rows inside a quarter. Each is a head (the upper rows) and a tail (the lower
// rows), because there are far fewer heads and tails than placements.
import { reserve, take, takeRecord, Words } from './arena';
import { fallingDiagonal, openColumns, risingDiagonal } from './board';
import { ColumnSets, NO_SET } from './columnSets';

/** Some queens: those of `parent` and one more. The first node is the root, which has none. */
@unmanaged
export class Node {
  columns: u32;
  rising: u32;
  falling: u32;
  parent: u32;
}

@unmanaged
export class Placement {
  head: u32;
  tail: u32;
  set: u32;
}

@unmanaged
export class Placements {
  nodes: usize;
  nodeCount: u32;
  items: usize;
  length: u32;
  /** How many placements use each column set. */
  setSizes: Words;
  largestSet: u32;

  @inline node(index: u32): Node {
    return changetype<Node>(this.nodes + index * offsetof<Node>());
  }

  @inline at(index: u32): Placement {
    return changetype<Placement>(this.items + index * offsetof<Placement>());
  }
}

export function findPlacements(rows: u32, parity: u32, sets: ColumnSets, colour: u32): Placements {
  const found = takeRecord<Placements>();
  found.setSizes = Words.zeroed(sets.length);

  let tailRows = rows;
  for (let count = popcnt(rows) >> 1; count > 0; count--) tailRows &= tailRows - 1;
  found.nodes = reserve(offsetof<Node>());
  memory.fill(found.nodes, 0, offsetof<Node>());
  found.nodeCount = 1;
  const firstHead = growTree(found, rows ^ tailRows, parity);
  const endHead = found.nodeCount;
  const firstTail = growTree(found, tailRows, parity);
  take(u64(found.nodeCount) * offsetof<Node>());

  found.items = reserve(0);
  for (let head = firstHead; head < endHead; head++) {
    reserve(u64(found.length + found.nodeCount) * offsetof<Placement>());
    for (let tail = firstTail; tail < found.nodeCount; tail += 32)
      addFitting(found, head, tail, sets, colour);
  }
  take(u64(found.length) * offsetof<Placement>());
  for (let set: u32 = 0; set < sets.length; set++)
    found.largestSet = max(found.largestSet, found.setSizes[set]);
  return found;
}

/** Adds a level of nodes for each row, starting from the root. Returns where the last level starts. */
function growTree(tree: Placements, rows: u32, parity: u32): u32 {
  let first: u32 = 0;
  let end: u32 = 1;
  for (; rows != 0; rows &= rows - 1) {
    const row = ctz(rows);
    const open = openColumns[row] & (0x55555555 << parity);
    const levelStart = tree.nodeCount;
    reserve((u64(end - first) * popcnt(open) + levelStart + 1) * offsetof<Node>());
    for (let parent = first; parent < end; parent++) {
      for (let left = open; left != 0; left &= left - 1) addChild(tree, parent, row, ctz(left));
    }
    first = levelStart;
    end = tree.nodeCount;
  }
  return first;
}

/** Writes the child in any case and keeps it only if it fits: a branch here would be mispredicted. */
function addChild(tree: Placements, parentIndex: u32, row: u32, column: u32): void {
  const parent = tree.node(parentIndex);
  const child = tree.node(tree.nodeCount);
  const columns: u32 = 1 << (column >> 1);
  const rising: u32 = 1 << risingDiagonal(row, column);
  const falling: u32 = 1 << fallingDiagonal(row, column);
  child.columns = parent.columns | columns;
  child.rising = parent.rising | rising;
  child.falling = parent.falling | falling;
  child.parent = parentIndex;
  tree.nodeCount += u32(
    ((parent.columns & columns) | (parent.rising & rising) | (parent.falling & falling)) == 0,
  );
}

/** Joins a head with those of the next 32 tails that it does not attack. */
function addFitting(found: Placements, head: u32, firstTail: u32, sets: ColumnSets, colour: u32): void {
  const lines = i32x4.replace_lane(v128.load(changetype<usize>(found.node(head))), 3, 0);
  let fitting: u32 = 0;
  for (let step = min<u32>(32, found.nodeCount - firstTail); step > 0; step--) {
    const shared = v128.and(lines, v128.load(changetype<usize>(found.node(firstTail + step - 1))));
    fitting = (fitting << 1) | u32(!v128.any_true(shared));
  }
  for (; fitting != 0; fitting &= fitting - 1) {
    const tail = firstTail + ctz(fitting);
    const set = sets.indexOf(found.node(head).columns | found.node(tail).columns, colour);
    if (set == NO_SET) continue;
    const placement = found.at(found.length++);
    placement.head = head;
    placement.tail = tail;
    placement.set = set;
    found.setSizes[set]++;
  }
}
