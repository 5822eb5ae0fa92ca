// For one choice of white rows: tally each colour's placements by the columns that they use, then match
// the two tallies. Nearly all the time of a count is spent in tallyRun.
import { reserve, takeZeroed } from './arena';
import { evenSets, LANES, oddSets } from './columnSets';
import { ENTRY_BYTES, Halves, Listed } from './listed';
import { PRESENT, Sliced, SLICE_BYTES, STRIP_SLICES } from './sliced';

/** A cell holds a 32-bit tally for each even set of a block, with one odd set. */
const CELL_BYTES: u32 = LANES * 4;
/** A placement adds at most 8 to a byte, and 31 x 8 < 256. */
const RUN_BYTES: u32 = 31 * offsetof<Halves>();

let tallies: usize = 0;
let colourBytes: u32 = 0;

export function beginTallies(): void {
  const bytes = u64(evenSets.blocks) * oddSets.length * CELL_BYTES;
  tallies = takeZeroed(2 * bytes);
  colourBytes = u32(bytes);
}

function cellsOf(colour: u32, block: u32): usize {
  return tallies + colour * colourBytes + block * oddSets.length * CELL_BYTES;
}

// Transposing a solution swaps its rows and columns. Of the two, only the one whose rows have the lower rank
// is counted, so column sets that rank below the rows are passed over.

function transposedWeight(rowRank: u32, columnRank: u32): u32 {
  return u32(columnRank >= rowRank) + u32(columnRank > rowRank);
}

/** Odd sets come in order of rank. */
function firstOddSet(rank: u32): u32 {
  let set: u32 = 0;
  while (set < oddSets.length && oddSets.ranks[set] < rank) set++;
  return set;
}

function firstBlock(rank: u32): u32 {
  let set: u32 = 0;
  while (set < evenSets.length && evenSets.ranks[set] < rank) set++;
  return set / LANES;
}

function endBlock(rank: u32): u32 {
  let end = evenSets.length;
  while (end > 0 && evenSets.ranks[end - 1] < rank) end--;
  return (end + LANES - 1) / LANES;
}

/**
 * Tallies the pairs of one sliced and one listed placement that share no diagonal.
 * Returns a number that no tally can have passed, for the caller to hold against 32 bits.
 */
export function tallyPairs(sliced: Sliced, listed: Listed, colour: u32, rowRank: u32): f64 {
  const table = reserve(u64(listed.entryCount) * ENTRY_BYTES);
  const firstSet = firstOddSet(rowRank);
  const end = sliced.blockStarts[endBlock(rowRank)];
  for (let slice = sliced.blockStarts[firstBlock(rowRank)]; slice < end; slice += STRIP_SLICES) {
    fillTable(table, listed, sliced.slices + slice * SLICE_BYTES, end - slice);
    tallyStrip(table, listed, firstSet, sliced, slice, colour);
  }
  return f64(sliced.largestSet) * f64(listed.largestSet);
}

function fillTable(table: usize, listed: Listed, strip: usize, slicesLeft: u32): void {
  for (let slice: u32 = 0; slice < STRIP_SLICES; slice++) {
    const present = slice < slicesLeft ? v128.load(strip + slice * SLICE_BYTES, PRESENT) : i32x4.splat(0);
    v128.store(table + slice * 16, present);
  }
  for (let index: u32 = 1, count = listed.entryCount; index < count; index++) {
    const recipe = listed.recipe(index);
    const entry = table + index * ENTRY_BYTES;
    const parent = table + recipe.parent;
    const rising = strip + recipe.rising;
    const falling = strip + recipe.falling;
    v128.store(entry, unattacked(parent, rising, falling, 0), 0);
    v128.store(entry, unattacked(parent, rising, falling, 1), 16);
    v128.store(entry, unattacked(parent, rising, falling, 2), 32);
    v128.store(entry, unattacked(parent, rising, falling, 3), 48);
  }
}

function unattacked(parent: usize, rising: usize, falling: usize, slice: u32): v128 {
  const attacked = v128.or(v128.load(rising + slice * SLICE_BYTES), v128.load(falling + slice * SLICE_BYTES));
  return v128.andnot(v128.load(parent + slice * 16), attacked);
}

function tallyStrip(
  table: usize,
  listed: Listed,
  firstSet: u32,
  sliced: Sliced,
  slice: u32,
  colour: u32,
): void {
  const cells0 = cellsOf(colour, sliced.blockOfSlice[slice]);
  const cells1 = cellsOf(colour, sliced.blockOfSlice[slice + 1]);
  const cells2 = cellsOf(colour, sliced.blockOfSlice[slice + 2]);
  const cells3 = cellsOf(colour, sliced.blockOfSlice[slice + 3]);
  const starts = listed.setStarts;
  for (let set = firstSet, setCount = oddSets.length; set < setCount; set++) {
    const setEnd = starts[set + 1];
    for (let at = starts[set]; at < setEnd;) {
      const runEnd = min(setEnd, at + RUN_BYTES);
      let sum0 = i32x4.splat(0);
      let sum1 = sum0;
      let sum2 = sum0;
      let sum3 = sum0;
      do {
        const head = table + changetype<Halves>(at).head;
        const tail = table + changetype<Halves>(at).tail;
        sum0 = i8x16.add(sum0, i8x16.popcnt(v128.and(v128.load(head, 0), v128.load(tail, 0))));
        sum1 = i8x16.add(sum1, i8x16.popcnt(v128.and(v128.load(head, 16), v128.load(tail, 16))));
        sum2 = i8x16.add(sum2, i8x16.popcnt(v128.and(v128.load(head, 32), v128.load(tail, 32))));
        sum3 = i8x16.add(sum3, i8x16.popcnt(v128.and(v128.load(head, 48), v128.load(tail, 48))));
        at += u32(offsetof<Halves>());
      } while (at < runEnd);
      addToCell(cells0 + set * CELL_BYTES, sum0);
      addToCell(cells1 + set * CELL_BYTES, sum1);
      addToCell(cells2 + set * CELL_BYTES, sum2);
      addToCell(cells3 + set * CELL_BYTES, sum3);
    }
  }
}

function addToCell(cell: usize, byteSums: v128): void {
  const lanes = i16x8.extadd_pairwise_i8x16_u(byteSums);
  v128.store(cell, i32x4.add(v128.load(cell), i32x4.extend_low_i16x8_u(lanes)));
  v128.store(cell, i32x4.add(v128.load(cell, 16), i32x4.extend_high_i16x8_u(lanes)), 16);
}

const laneSums = memory.data(LANES * 8, 16);

/**
 * The weighted sum of white's tally times black's, which it clears. No term is negative, so the sum is exact
 * if it ends below 2^53.
 */
export function matchTallies(rowRank: u32): f64 {
  const firstTied = firstOddSet(rowRank);
  const firstHigher = firstOddSet(rowRank + 1);
  let total: f64 = 0;
  for (let block = firstBlock(rowRank), end = endBlock(rowRank); block < end; block++) {
    total += matchCells(block, firstTied, firstHigher, rowRank, rowRank);
    total += matchCells(block, firstHigher, oddSets.length, rowRank, rowRank + 1);
  }
  return total;
}

function matchCells(block: u32, firstSet: u32, endSet: u32, rowRank: u32, oddRank: u32): f64 {
  const zero = i32x4.splat(0);
  const toBlack = colourBytes;
  const cells = cellsOf(0, block);
  for (let half: u32 = 0; half < 2; half++) {
    let low = zero;
    let high = zero;
    for (let set = firstSet; set < endSet; set++) {
      const at = cells + set * CELL_BYTES + half * 16;
      low = f64x2.add(low, f64x2.mul(twoTallies(at), twoTallies(at + toBlack)));
      high = f64x2.add(high, f64x2.mul(twoTallies(at + 8), twoTallies(at + toBlack + 8)));
      v128.store(at, zero);
      v128.store(at + toBlack, zero);
    }
    v128.store(laneSums + half * 32, low);
    v128.store(laneSums + half * 32, high, 16);
  }
  let total: f64 = 0;
  for (let lane: u32 = 0; lane < LANES; lane++) {
    const set = block * LANES + lane;
    const weight = evenSets.weights[set] * transposedWeight(rowRank, min(oddRank, evenSets.ranks[set]));
    total += f64(weight) * load<f64>(laneSums + lane * 8);
  }
  return total;
}

function twoTallies(at: usize): v128 {
  return f64x2.convert_low_i32x4_s(v128.load64_zero(at));
}
