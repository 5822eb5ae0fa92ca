import * as v from 'valibot';
import { kind, n, number, text } from './kind';

const wrongCount = { n, expected: text, actual: text };

export const ANSWER_FINDINGS = {
  /** `isExplained` where another finding says why. */
  'finds-nothing': kind('cause', { isExplained: v.optional(v.boolean()) }),
  'ignores-input': kind('cause', {}),
  'search-not-written': kind('note', {}),
  'too-many': kind('cause', wrongCount),
  'too-few': kind('cause', wrongCount),
  'state-kept-between-calls': kind('cause', wrongCount),
  'state-kept-between-cases': kind('cause', wrongCount),
  /** `rows` are those of two queens that clash, from 1, on a board too large to draw. */
  'invalid-board': kind('cause', { n, rows: v.optional(v.array(number)) }),
  'ignores-given-queen': kind('cause', { n }),
  'solution-exists': kind('cause', { n }),
  'no-board': kind('cause', { n }),
  'wrong-number-of-boards': kind('cause', { n, wanted: number, printed: number }),
  'wrong-order': kind('cause', { n, place: number }),
  'wrong-numbering': kind('cause', { n }),
  'rows-not-strings': kind('cause', { n }),
  'other-reading': kind('note', { taken: text, other: text }),
  'unknown-size': kind('warning', {}),
  /** Without `wants`, it reads more than it was given. */
  'unknown-input': kind('warning', {
    wants: v.optional(v.picklist(['arguments', 'file', 'page', 'python2'])),
  }),
  /** `names` are the functions that could each be the one to call. */
  'unknown-entry': kind('warning', { names: v.optional(v.array(text)) }),
  /** A method leaves its answer in its object, in no form that can be read. */
  'answer-not-shown': kind('warning', { name: text }),
  'function-chosen': kind('note', { name: text }),
  /** `others` search too, and were not called. */
  'method-chosen': kind('note', { name: text, owner: text, others: v.array(text) }),
  /** The rules ask for sizes that the program cannot be given. */
  'other-sizes': kind('warning', { own: v.array(number), missing: v.array(number) }),
  'size-left-out': kind('note', { n, because: v.picklist(['declined', 'crash', 'limit']) }),
  'wrong-usage': kind('warning', { given: text, message: text, status: number, printed: text, ended: text }),
  'wrong-format': kind('warning', { example: text, printed: text }),
  'duplicate-board': kind('cause', { n }),
  'missing-board': kind('cause', { n }),
  'no-answer': kind('cause', { n }),
  'unreadable-output': kind('warning', { n }),
  'out-of-time': kind('slow', { n, limit: number }),
  'too-slow': kind('slow', { n, ms: number }),
  'out-of-memory': kind('cause', { n, limit: number }),
  'too-much-output': kind('cause', { n, limit: number }),
  'extra-output': kind('objection', {}),
  'case-label': kind('objection', { label: v.optional(text) }),
  'waits-for-input': kind('objection', {}),
  'exit-status': kind('objection', {}),
};
