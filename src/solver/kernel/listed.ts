// The placements on odd columns, listed by column set in the form that the inner loop of tally.ts reads.
import { take, takeRecord, Words } from './arena';
import { oddSets } from './columnSets';
import { findPlacements } from './placements';
import { FALLING, RISING, STRIP_SLICES } from './sliced';

/** Each head or tail has an entry in a table: which placements of the current strip it leaves unattacked. */
export const ENTRY_BYTES: u32 = STRIP_SLICES * 16;

/** How to make an entry: from its parent's, less the two diagonals of one more queen. All are byte offsets. */
@unmanaged
export class Recipe {
  parent: u32;
  rising: u32;
  falling: u32;
}

/** The entries of a placement's head and tail, as byte offsets. */
@unmanaged
export class Halves {
  head: u32;
  tail: u32;
}

@unmanaged
export class Listed {
  recipes: usize;
  entryCount: u32;
  /** The address of each set's first Halves, and after the last set their end. */
  setStarts: Words;
  largestSet: u32;

  @inline recipe(entry: u32): Recipe {
    return changetype<Recipe>(this.recipes + entry * offsetof<Recipe>());
  }
}

export function listPlacements(rows: u32, colour: u32): Listed {
  const found = findPlacements(rows, 1, oddSets, colour);
  const listed = takeRecord<Listed>();
  listed.largestSet = found.largestSet;

  listed.entryCount = found.nodeCount;
  listed.recipes = take(u64(found.nodeCount) * offsetof<Recipe>());
  for (let entry: u32 = 1; entry < found.nodeCount; entry++) {
    const node = found.node(entry);
    const parent = found.node(node.parent);
    const recipe = listed.recipe(entry);
    recipe.parent = node.parent * ENTRY_BYTES;
    recipe.rising = RISING + ctz(node.rising ^ parent.rising) * 16;
    recipe.falling = FALLING + ctz(node.falling ^ parent.falling) * 16;
  }

  const starts = (listed.setStarts = Words.zeroed(oddSets.length + 1));
  starts[0] = u32(take(u64(found.length) * offsetof<Halves>()));
  for (let set: u32 = 0; set < oddSets.length; set++) {
    starts[set + 1] = starts[set] + found.setSizes[set] * u32(offsetof<Halves>());
  }
  for (let index: u32 = 0; index < found.length; index++) {
    const placement = found.at(index);
    const place = --found.setSizes[placement.set];
    const halves = changetype<Halves>(starts[placement.set] + place * offsetof<Halves>());
    halves.head = placement.head * ENTRY_BYTES;
    halves.tail = placement.tail * ENTRY_BYTES;
  }
  return listed;
}
