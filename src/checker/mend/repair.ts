import type { Variant } from '../run/copies/variant';
import { merged, trimmed, type Edit } from '../syntax/edits';
import type { Draft } from './draft';
import type { Change, Mend } from './mends/mend';

/** The mends that make one copy. With none, the copy is the program as it is. */
export type Repair = readonly Mend[];
export const UNCHANGED: Repair = [];

const CHANGES_FLOW = /^(?:needless-statement|belongs|wrong-order|leaves|wrong-jump|shadowed)/;

export const changesOf = (repair: Repair): Change[] => repair.flatMap(({ changes }) => changes);

export const costOf = (repair: Repair): number => repair.reduce((sum, { cost }) => sum + cost, 0);

export const isEvident = (repair: Repair): boolean => repair.every((mend) => mend.isEvident);

export function variantOf(repair: Repair): Variant {
  const changes = repair.flatMap((mend) => mend.whole ?? mend.changes);
  return { changes, changesFlow: repair.some(({ slip }) => CHANGES_FLOW.test(slip)) };
}

/** The edits of the learner's text. */
export function editsOf(draft: Draft, repair: Repair): Edit[] {
  return merged(changesOf(repair)).flatMap((edit) => draft.inSource(trimmed(edit, draft.text)) ?? []);
}
