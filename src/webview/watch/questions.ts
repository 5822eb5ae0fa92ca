import * as l10n from '@vscode/l10n';
import type { Terms } from '../../queens/teaching/listings/terms';
import type { Method } from '../../queens/teaching/methods';
import { firstDisagreement, searchOf } from '../../queens/teaching/search';
import type { Counter } from '../../queens/teaching/step';
import { signed } from './names';
import type { PaneId, QuestionId } from './state';

/** The smallest board with a solution, so that every scene fits on the screen. */
export const SCENE_SIZE = 4;

interface Question {
  readonly title: () => string;
  readonly answer: (terms: Terms) => string;
  /** The scene that shows the answer. */
  readonly method: Method;
  readonly step: () => number | undefined;
  /** These panes open, and move up next to the board. */
  readonly open: PaneId[];
  /** What to switch to and back from, to see the difference. */
  readonly contrast?: { readonly title: () => string; readonly to: Method | 'other-index' };
}

const reaching = (method: Method, counter: Counter, target: number) => (): number | undefined =>
  searchOf(SCENE_SIZE, method).find(counter, target)?.work.steps;

const partingFrom = (mistake: Method) => (): number | undefined =>
  firstDisagreement(searchOf(SCENE_SIZE, 'scan'), searchOf(SCENE_SIZE, mistake));

export const QUESTIONS: Record<QuestionId, Question> = {
  grid: {
    title: () => l10n.t('Why not a 2-D board?'),
    answer: () =>
      l10n.t(
        'A 2-D grid works, but it is nearly all zeros, and each test must walk its lines to find the queens. The array next to the grid says the same by listing the queens directly.',
      ),
    method: 'scan',
    step: reaching('scan', 'solutions', 1),
    open: ['array'],
  },
  array: {
    title: () => l10n.t('How can a 1-D array hold the board?'),
    answer: ({ index, value }) =>
      l10n.t(
        'The index is one coordinate of a queen and the value is the other: {0}. Point at an entry under the board to light its square, then step forward and watch the array fill.',
        `board[${index}] = ${value}`,
      ),
    method: 'scan',
    step: reaching('scan', 'nodes', 3),
    open: ['array', 'program'],
  },
  index: {
    title: () => l10n.t('Is the index the row or the column?'),
    answer: () =>
      l10n.t(
        'Either, if the whole program agrees. Swap them: the array, the steps and the count stay the same, and the board is mirrored across its diagonal.',
      ),
    method: 'scan',
    step: reaching('scan', 'solutions', 1),
    open: ['array', 'program'],
    contrast: { title: () => l10n.t('Swap row and column'), to: 'other-index' },
  },
  abs: {
    title: () => l10n.t('Why abs on only one difference?'),
    answer: ({ index, value, other }) =>
      l10n.t(
        'Every queen on the board was placed earlier, so {0} is always positive. But a queen can be on either side, so {1} can be negative: see the table. Without abs, one of the two diagonals is missed.',
        `${index} − ${other}`,
        `${value} − board[${other}]`,
      ),
    method: 'scan',
    step: partingFrom('no-abs'),
    open: ['test'],
    contrast: { title: () => l10n.t('Leave out abs'), to: 'no-abs' },
  },
  empty: {
    title: () => l10n.t('Why must a scan skip EMPTY cells?'),
    answer: ({ empty, index, other }) =>
      l10n.t(
        'EMPTY is just the number {0}, which arithmetic takes for a queen beside the board. A scan that reads those cells, with abs on {1} because they lie ahead, lets queens that do not exist reject safe squares.',
        signed(empty),
        `${index} − ${other}`,
      ),
    method: 'scan',
    step: partingFrom('reads-empty'),
    open: ['test'],
    contrast: { title: () => l10n.t('Do not skip EMPTY'), to: 'reads-empty' },
  },
  brute: {
    title: () => l10n.t('How is backtracking different from brute force?'),
    answer: () =>
      l10n.t(
        'Brute force fills the whole board before it looks for a clash. Backtracking tests each queen as it is placed, so one rejection cuts off every board that would start that way. Compare their trees.',
      ),
    method: 'brute',
    step: reaching('brute', 'solutions', 2),
    open: ['tree', 'chart'],
    contrast: { title: () => l10n.t('Use backtracking'), to: 'scan' },
  },
};
