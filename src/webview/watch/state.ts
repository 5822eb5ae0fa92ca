import * as v from 'valibot';
import { MEASURES } from '../../queens/teaching/comparison';
import { LANGUAGES } from '../../queens/teaching/listings';
import { MISTAKES, STRATEGIES } from '../../queens/teaching/methods';
import { wholeNumber } from '../shell/stored';

/** Steps per second. */
export const SPEEDS = [1, 2, 5, 20, 100, 1000, 100_000] as const;

export const PANES = ['program', 'test', 'array', 'tree', 'chart'] as const;
export type PaneId = (typeof PANES)[number];

export const QUESTION_IDS = ['grid', 'array', 'index', 'abs', 'empty', 'brute'] as const;
export type QuestionId = (typeof QUESTION_IDS)[number];

export const watchSchema = v.object({
  method: v.picklist([...STRATEGIES, ...MISTAKES]),
  /** Absent while the view follows the user's setting. */
  index: v.optional(v.picklist(['row', 'column'])),
  /** A step number means something only for its own N. */
  at: v.object({ n: wholeNumber, step: wholeNumber }),
  speed: v.picklist(SPEEDS),
  language: v.picklist(LANGUAGES),
  measure: v.picklist(MEASURES),
  open: v.array(v.picklist(PANES)),
  question: v.optional(v.picklist(QUESTION_IDS)),
});

export type WatchState = v.InferOutput<typeof watchSchema>;

export const FIRST_STATE: WatchState = {
  method: 'scan',
  at: { n: 0, step: 1 },
  speed: 2,
  language: 'pseudocode',
  measure: 'comparisons',
  open: ['program', 'test', 'tree'],
};
