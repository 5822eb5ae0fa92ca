import type { Notation } from '../queens/notation';
import type { Position, Solution, Square } from '../queens/position';
import type { Progress } from './solutions';

export type Hint =
  | { readonly kind: 'place'; readonly square: Square }
  /** Several queens only when no single one is enough, and then none of them can stay. */
  | { readonly kind: 'take-back'; readonly queens: readonly Square[] }
  /** The blocked squares leave no solution, whichever queens are taken back. */
  | { readonly kind: 'unblock' }
  | { readonly kind: 'unsolvable' }
  | { readonly kind: 'solved' };

export interface Total {
  readonly count: string;
  readonly source: 'computed' | 'published';
}

export type Question =
  | { kind: 'hint'; position: Position; given: readonly Square[]; index: Notation['index'] }
  | { kind: 'count'; position: Position }
  | { kind: 'squares'; position: Position }
  | { kind: 'number'; solution: Solution }
  | { kind: 'puzzle'; n: number };

/** The answer to each kind of question. */
export interface Answers {
  hint: Hint;
  count: Total;
  /** By row and column: the completions that have a queen there. */
  squares: readonly (readonly string[])[];
  /** From 1, as in the Solutions tab. */
  number: string;
  /** No queens are given where the board has no solution. */
  puzzle: { readonly given?: readonly Square[] };
}

export type Reply<Answer = Answers[keyof Answers]> =
  | { readonly state: 'working'; readonly progress?: Progress }
  /** Nothing was started: ask again with `confirmed` to wait that long. */
  | { readonly state: 'slow'; readonly ms: number }
  | { readonly state: 'failed'; readonly error: string }
  | { readonly state: 'answered'; readonly answer: Answer };

export interface Finds {
  readonly n: number;
  readonly solutions: readonly Solution[];
  readonly onOtherBoards: number;
  /** Absent where nobody knows it. */
  readonly total?: Total;
}

/** Each question has an id of its own, and the page drops whatever arrives for one that it has cancelled. */
export type PracticeToHost =
  | { type: 'practice/open'; n: number }
  | { type: 'practice/close' }
  | { type: 'practice/ask'; id: string; question: Question; confirmed: boolean }
  | { type: 'practice/cancel'; id: string }
  | { type: 'practice/solved'; solution: Solution }
  | { type: 'practice/reset'; n: number };

export type PracticeToPage =
  { type: 'practice/reply'; id: string; reply: Reply } | { type: 'practice/finds'; finds: Finds };
