// The placements on even columns, turned on their side: one bit for each placement and one vector for each
// diagonal, so that a single AND tests a queen against 128 placements.
import { takeRecord, takeZeroed, Words } from './arena';
import { evenSets, LANES } from './columnSets';
import { findPlacements } from './placements';

/** A slice holds a vector for each diagonal, set where a placement uses it, and one set where there is any. */
export const RISING: u32 = 0;
export const FALLING: u32 = 32 * 16;
export const PRESENT: u32 = 64 * 16;
export const SLICE_BYTES: u32 = 65 * 16;
/** Slices are read this many at a time. */
export const STRIP_SLICES: u32 = 4;
const LANE_BITS: u32 = 16;

/** A block is eight column sets, each in its own lane. It takes as many slices as its largest set needs. */
@unmanaged
export class Sliced {
  slices: usize;
  blockStarts: Words;
  blockOfSlice: Words;
  largestSet: u32;
}

export function slicePlacements(rows: u32, colour: u32): Sliced {
  const found = findPlacements(rows, 0, evenSets, colour);
  const sliced = takeRecord<Sliced>();
  sliced.largestSet = found.largestSet;
  const starts = (sliced.blockStarts = Words.zeroed(evenSets.blocks + 1));
  for (let set: u32 = 0; set < evenSets.length; set++) {
    const block = set / LANES;
    starts[block + 1] = max(
      starts[block + 1],
      starts[block] + (found.setSizes[set] + LANE_BITS - 1) / LANE_BITS,
    );
  }

  const sliceCount = starts[evenSets.blocks] + STRIP_SLICES;
  sliced.slices = takeZeroed(u64(sliceCount) * SLICE_BYTES);
  sliced.blockOfSlice = Words.zeroed(sliceCount);
  for (let block: u32 = 0; block < evenSets.blocks; block++) {
    for (let slice = starts[block]; slice < starts[block + 1]; slice++) sliced.blockOfSlice[slice] = block;
  }

  for (let index: u32 = 0; index < found.length; index++) {
    const placement = found.at(index);
    const set = placement.set;
    const place = --found.setSizes[set];
    const lane = sliced.slices + (starts[set / LANES] + place / LANE_BITS) * SLICE_BYTES + (set % LANES) * 2;
    const bit: u32 = 1 << (place % LANE_BITS);
    const head = found.node(placement.head);
    const tail = found.node(placement.tail);
    setBit(lane + PRESENT, 1, bit);
    setBit(lane + RISING, head.rising | tail.rising, bit);
    setBit(lane + FALLING, head.falling | tail.falling, bit);
  }
  return sliced;
}

/** Sets `bit` of one lane in each vector that `vectors` names. */
function setBit(firstLane: usize, vectors: u32, bit: u32): void {
  for (; vectors != 0; vectors &= vectors - 1) {
    const lane = firstLane + ctz(vectors) * 16;
    store<u16>(lane, load<u16>(lane) | bit);
  }
}
