// Reads the heading of a loop that counts.
import { bodiesOf, declaredIn, type Part } from '../../syntax/parts';
import { headOf } from '../mends/layout';

export interface Counting {
  readonly counter: string;
  /** Unknown where the heading does not say, as in a `while`. */
  readonly first?: string;
  /** The value just past the last. */
  readonly end?: string;
}

export function countingOf(loop: Part): Counting {
  const head = headOf(loop);
  const own = declaredIn(loop).find(({ start }) => start < (bodiesOf(loop)[0]?.start ?? loop.end));
  const counter = own?.text ?? /(\w+) ?[=<]/.exec(head)?.[1] ?? '';
  const range = /\brange\((?:([^,]+), ?)?([^,]+)\) ?:$/.exec(head);
  if (range) return { counter, first: range[1] ?? '0', end: range[2]?.trim() };
  const [, orEqual, limit] = /<(=?) ?([^;&|]+?)\s*(?:;|\)$|:$)/.exec(head) ?? [];
  return { counter, first: /^for[^;]*= ?([^;]+?) ?;/.exec(head)?.[1], end: orEqual ? `${limit} + 1` : limit };
}

export const wordsIn = (code: string): string[] => code.match(/[\p{L}\p{N}_$]+/gu) ?? [];

/** The first of these names that the code does not have. */
export function unusedName(code: string, ...names: readonly [string, ...string[]]): string {
  const words = wordsIn(code);
  return names.find((name) => !words.includes(name)) ?? `${names[0]}_${words.length}`;
}
