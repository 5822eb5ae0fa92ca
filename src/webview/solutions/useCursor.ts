import * as v from 'valibot';
import type { Listing } from '../../protocol/solutions';
import { useStored, wholeNumber } from '../shell/stored';

/** Where the user is in the list. */
export interface Cursor {
  readonly selected: number;
  /** The first row on screen. */
  readonly top: number;
  /** The furthest row that has been on screen, to which an uncounted list has grown. */
  readonly reached: number;
}

export const START: Cursor = { selected: 0, top: 0, reached: 0 };

const schema = v.object({
  listing: v.string(),
  selected: wholeNumber,
  top: wholeNumber,
  reached: wholeNumber,
});

/** Remembered for the last listing only; any other starts at the top. */
export function useCursor(listing: Listing): [Cursor, (cursor: Cursor) => void] {
  const key = JSON.stringify(listing);
  const [stored, setStored] = useStored('solutions.cursor', schema, { ...START, listing: key });
  return [stored.listing === key ? stored : START, (cursor) => setStored({ ...cursor, listing: key })];
}
