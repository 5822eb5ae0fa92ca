import { takeRecord, Words } from './arena';

export const WHITE: u32 = 0;
export const NO_SET: u32 = u32.MAX_VALUE;
/** Sets of even columns share a vector eight at a time, one in each 16-bit lane. */
export const LANES: u32 = 8;

/**
 * The ways to share the even columns, or the odd ones, between the colours. A set holds white's share, with
 * column c as bit c / 2.
 */
@unmanaged
export class ColumnSets {
  columns: u32;
  length: u32;
  ranks: Words;
  weights: Words;
  private indexes: Words;

  static create(columns: u32, capacity: u32): ColumnSets {
    const sets = takeRecord<ColumnSets>();
    sets.columns = columns;
    // The spare lanes of the last block keep weight 0.
    sets.ranks = Words.zeroed(capacity + LANES);
    sets.weights = Words.zeroed(capacity + LANES);
    sets.indexes = Words.zeroed(columns + 1);
    return sets;
  }

  add(set: u32, rank: u32, weight: u32): void {
    this.ranks[this.length] = rank;
    this.weights[this.length] = weight;
    this.indexes[set] = ++this.length;
  }

  /** The set that a placement of `colour` on these columns belongs to, or NO_SET. */
  @inline indexOf(used: u32, colour: u32): u32 {
    return this.indexes[colour == WHITE ? used : this.columns ^ used] - 1;
  }

  get blocks(): u32 {
    return (this.length + LANES - 1) / LANES;
  }
}

export let evenSets = changetype<ColumnSets>(0);
export let oddSets = changetype<ColumnSets>(0);

export function beginColumnSets(evenColumns: u32, evenCount: u32, oddColumns: u32, oddCount: u32): void {
  evenSets = ColumnSets.create(evenColumns, evenCount);
  oddSets = ColumnSets.create(oddColumns, oddCount);
}

export function addColumnSet(odd: bool, set: u32, rank: u32, weight: u32): void {
  (odd ? oddSets : evenSets).add(set, rank, weight);
}
