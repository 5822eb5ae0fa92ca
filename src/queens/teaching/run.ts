import type { Attack } from '../attacks';
import type { Square } from '../position';
import { inspect, Queens, type Rule } from './methods';
import { addWork, EMPTY, noWork, type Counter, type Frame, type Step, type Work } from './step';

/** Subtrees are remembered down to this row: at most 1,111 of them for N = 10. */
const REMEMBERED_ROWS = 3;

/** The work of subtrees that some run has finished. It is bounded by N, however many steps there are. */
export type Subtrees = Map<number, Readonly<Work>>;

/**
 * One run of the search, which yields every step from the first where `counter` reaches `target`. On the way
 * there it jumps over each known subtree that ends too early, so any of 10^10 steps is reached at once.
 */
export class Run {
  private readonly queens: Queens;
  private readonly stack: Frame[] = [];
  private readonly work = noWork();

  constructor(
    private readonly n: number,
    private readonly rule: Rule,
    private readonly subtrees: Subtrees,
    private readonly counter: Counter,
    private readonly target: number,
  ) {
    this.queens = new Queens(n);
  }

  /** Returns the work of the whole search. */
  *steps(): Generator<Step, Work> {
    const returned = this.jumpOver(this.subtreeKey(0)) ?? (yield* this.place(0, this.subtreeKey(0)));
    if (this.advance()) yield this.step({ kind: 'done', returned });
    return this.work;
  }

  private *place(row: number, key: number | undefined): Generator<Step, number> {
    const { work } = this;
    const before = key === undefined ? undefined : { ...work };
    const frame: Frame = { column: undefined, total: 0 };
    this.stack.push(frame);
    work.nodes++;
    yield* row === this.n ? this.judgeBoard(frame) : this.tryColumns(row, frame);
    this.stack.pop();
    if (key !== undefined && before) this.subtrees.set(key, addWork({ ...work }, before, -1));
    return frame.total;
  }

  private *tryColumns(row: number, frame: Frame): Generator<Step, void> {
    const { queens, work } = this;
    const { test } = this.rule;
    if (this.advance()) yield this.step({ kind: 'call' });
    for (let column = 0; column < this.n; column++) {
      frame.column = column;
      work.squares++;
      const rejecter = test?.(queens, row, column, work);
      if (rejecter !== undefined) {
        if (this.advance()) yield this.step({ kind: 'reject', attack: this.attack(rejecter, [row, column]) });
        continue;
      }
      if (test && this.advance()) yield this.step({ kind: 'accept' });

      queens.place(row, column);
      if (this.advance()) yield this.step({ kind: 'place' });
      const key = this.subtreeKey(row + 1);
      const returned = this.jumpOver(key) ?? (yield* this.place(row + 1, key));
      frame.total += returned;
      if (this.advance()) yield this.step({ kind: 'add', returned });
      queens.remove(row, column);
      work.backtracks++;
      if (this.advance()) yield this.step({ kind: 'backtrack' });
    }
    frame.column = undefined;
    if (this.advance()) yield this.step({ kind: 'return', returned: frame.total });
  }

  private *judgeBoard(frame: Frame): Generator<Step, void> {
    const { work } = this;
    const { comparisons, clash } = inspect(this.queens.board, this.rule.checksFullBoards ? this.n : 0);
    work.boards++;
    work.comparisons += comparisons;
    frame.total = clash ? 0 : 1;
    work.solutions += frame.total;
    if (!this.advance()) return;
    const attack = clash && this.attack(clash[0], this.entry(clash[1]));
    yield this.step({ kind: clash ? 'invalid' : 'solution', attack, returned: frame.total });
  }

  /** Subtrees with the same key do the same work. One without a key is small enough to run again. */
  private subtreeKey(row: number): number | undefined {
    const { n, board } = this.queens;
    if (this.rule.checksFullBoards) {
      // Below a clash every board fails after the same comparisons, wherever the queens stand.
      const { clash, comparisons } = inspect(board, row);
      if (clash) return -(comparisons * (n + 1) + row);
    }
    if (row > REMEMBERED_ROWS) return undefined;
    return board.slice(0, row).reduce((key, column) => key * (n + 1) + column + 1, 0);
  }

  /** Gives the subtree's total, or undefined where it has to be run. */
  private jumpOver(key: number | undefined): number | undefined {
    const subtree = key === undefined ? undefined : this.subtrees.get(key);
    if (!subtree || this.work[this.counter] + subtree[this.counter] >= this.target) return undefined;
    addWork(this.work, subtree);
    return subtree.solutions;
  }

  /** Counts a step, and says whether it is wanted. */
  private advance(): boolean {
    this.work.steps++;
    return this.work[this.counter] >= this.target;
  }

  private step(details: Pick<Step, 'kind' | 'attack' | 'returned'>): Step {
    const column = this.stack.at(-1)?.column;
    return {
      ...details,
      square: column === undefined ? undefined : [this.stack.length - 1, column],
      board: [...this.queens.board],
      stack: this.stack.map((frame) => ({ ...frame })),
      work: { ...this.work },
    };
  }

  private entry(row: number): Square {
    return [row, this.queens.board[row] ?? EMPTY];
  }

  private attack(fromRow: number, to: Square): Attack {
    const from = this.entry(fromRow);
    return { from, to, line: from[1] === to[1] ? 'column' : 'diagonal' };
  }
}
