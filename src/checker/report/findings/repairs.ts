import * as v from 'valibot';
import { kind, number, text } from './kind';

/** What was wrong with a line, named after the edit that put it right. */
export const SLIPS = [
  'loop-starts-early',
  'loop-starts-late',
  'loop-ends-early',
  'loop-ends-late',
  'off-by-one',
  'wrong-value',
  'wrong-name',
  'wrong-comparison',
  'wrong-operator',
  'and-for-or',
  'or-for-and',
  'assigns-in-test',
  'compares-for-assigning',
  'overwrites-total',
  'changes-in-call',
  'swapped',
  'parentheses',
  'reversed-test',
  'one-direction',
  'folded-index',
  'shifted-index',
  'needless-condition',
  'missing-line-test',
  'missing-diagonal-test',
  'missing-test',
  'missing-guard',
  'leaves-loop',
  'wrong-jump',
  'missing-jump',
  'missing-return',
  'ignored-result',
  'not-called',
  'needless-statement',
  'stray-semicolon',
  'needless-else',
  'belongs-outside',
  'belongs-inside',
  'wrong-order',
  'missing-undo',
  'missing-mark',
  'missing-step',
  'missing-count',
  'missing-output',
  'middle-column',
  'missing-reset',
  'missing-copy',
  'shared-rows',
  'unjoined-rows',
  'no-first-value',
  'not-global',
  'shared-loop-variable',
  'shadowed',
  'self-assignment',
  'static-local',
  'passed-as-copy',
  'flag-for-count',
  'array-too-small',
  'syntax',
  'missing-import',
  'unknown-name',
  'misspelt-name',
  'no-such-entry',
  'pasted-twice',
  'missing-start',
  'missing-goal',
  'missing-record',
  'every-row',
  'earlier-squares',
  'test-afresh',
  'test-added',
  'search-afresh',
  'marks-afresh',
  'start-once',
  'unkept-value',
  'unclosed-block',
  'stray-indent',
  'missing-declaration',
  'missing-arguments',
  'name-clash',
  'not-code',
  'greedy',
  'marks-kept',
  'marks-cleared',
] as const;

export type Slip = (typeof SLIPS)[number];

/** Ways of searching that cannot work, however carefully they are written. */
export const DESIGNS = ['every-order', 'greedy', 'marks-kept', 'marks-cleared', 'shared-board'] as const;
export type Design = (typeof DESIGNS)[number];

export const REPAIR_FINDINGS = {
  /**
   * One of the `places` that a fix or a step changes; each carries the whole of it. `before` and `after` are short pieces
   * of code, and one of them is empty where a statement is added or removed.
   */
  'faulty-line': kind('cause', {
    slip: v.picklist(SLIPS),
    before: text,
    after: text,
    place: number,
    places: number,
    /** All the lines that must change. */
    lines: v.optional(v.array(number)),
    /** The fixed copy is right as far as it gets in time. */
    isSlow: v.optional(v.boolean()),
  }),
  /** What may be told of a `faulty-line` without its change. `others` must change with it. */
  'line-to-change': kind('cause', { others: v.array(number) }),
  'wrong-design': kind('cause', { design: v.picklist(DESIGNS) }),
  'never-goes-deeper': kind('cause', { name: text }),
  'never-called': kind('cause', { name: text }),
  'search-given-up': kind('note', {}),
  /** Prints inside the search, whose text is mixed with the answer. */
  'debug-output': kind('cause', { lines: v.array(number) }),
  'copies-not-run': kind('note', { name: v.optional(text), at: v.optional(number) }),
  'pasted-characters': kind('cause', {
    count: number,
    kinds: v.array(v.picklist(['space', 'invisible', 'quote', 'dash', 'wide'])),
  }),
};
