import { takeRecord, Words } from './arena';

export const WHITE: u32 = 0;
export const NO_SET: u32 = u32.MAX_VALUE;
/** Sets of odd columns are tallied this many at a time. */
export const BATCH: u32 = 8;

/**
 * The ways to share the even columns, or the odd ones, between the colours, in order of rank. A set holds
 * white's share, with column c as bit c / 2.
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
    sets.ranks = Words.zeroed(capacity);
    sets.weights = Words.zeroed(capacity);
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

  /** The first set that has this rank or a higher one. */
  firstOfRank(rank: u32): u32 {
    let set: u32 = 0;
    while (set < this.length && this.ranks[set] < rank) set++;
    return set;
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
