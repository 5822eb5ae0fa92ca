import type { Slip } from '../../report/findings/repairs';
import type { Change } from '../../run/copies/variant';
import { edited, trimmed } from '../../syntax/edits';
import { bodiesOf, has, isStatement, type Part } from '../../syntax/parts';
import type { Span } from '../../syntax/span';
import type { Complaint } from '../complaints';
import type { Draft } from '../draft';

export type { Change };

/** A guess at one slip, and the changes that would undo it. */
export interface Mend {
  readonly slip: Slip;
  /** About 1 for the slips that learners make most, and 3 for the far-fetched. The cheapest that passes is offered. */
  readonly cost: number;
  readonly changes: readonly Change[];
  /** The same as one change, for a trial, whose own insertions need not then fit between the new lines. */
  readonly whole?: readonly Change[];
  /** How many of the learner's lines it does away with, where it writes a part afresh. */
  readonly linesLost?: number;
  /** It writes a search that relies on no test or marks of the learner's. */
  readonly isSelfReliant?: boolean;
  /** The offset of the fault. */
  readonly at: number;
  readonly before: string;
  readonly after: string;
  /** Likely enough to get a build of its own where no switch can hold it. */
  readonly isWorthABuild?: boolean;
  /** The text shows it to be a slip, however little its mend helps while other faults remain. */
  readonly isEvident?: boolean;
  /** The compiler or a crash names it. */
  readonly isComplainedOf?: boolean;
  /** It mends a design, so its size does not count against it. */
  readonly isLarge?: boolean;
  /** It writes the search afresh, which leaves no footprints until the text is parsed again. */
  readonly isRewrite?: boolean;
}

export type Proposer = (draft: Draft, complaints: readonly Complaint[]) => Iterable<Mend>;

const LONGEST_CONTEXT = 50;

export function fill(template: string, ...pieces: readonly string[]): string {
  return template.replace(/\$(\d)/g, (_, index: string) => pieces[Number(index) - 1] ?? '');
}

/** A lone name or number is quoted with what stands around it. */
function contextOf(part: Part): Part {
  const outer = part.parent?.role === 'arguments' ? part.parent.parent : part.parent;
  const isShort = outer !== undefined && outer.text.length <= LONGEST_CONTEXT && bodiesOf(outer).length === 0;
  return isShort && part.parts.length === 0 && !isStatement(part) && !has(outer, 'block') ? outer : part;
}

/** Puts `text` in place of a part, or of a span within it. */
export function rewrite(
  draft: Draft,
  part: Part,
  text: string,
  slip: Slip,
  cost: number,
  span: Span = part,
): Mend {
  const edit = trimmed({ start: span.start, end: span.end, text }, draft.text);
  const shown = contextOf(part);
  const [before, after] = [shown.text, edited(draft.text, [edit], shown)];
  return { slip, cost, changes: [{ ...edit, anchor: part }], at: edit.start, before, after };
}

/** Several changes as one mend, which is worded and placed as its first. */
export function together([first, ...others]: readonly Mend[], cost: number): Mend[] {
  if (!first || others.length === 0) return [];
  return [{ ...first, cost, changes: [first, ...others].flatMap(({ changes }) => changes) }];
}

/** The part as an operand of any operator. */
export function enclosed({ role, text }: Part): string {
  return role === 'binary' ? `(${text})` : text;
}

export function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
