// Decides what the search for a fix does next.

export type Task<Result> = () => Promise<Result | undefined>;

const MOST_TASKS = 24;
/** After so many tasks in a row have cured nothing, a task in reserve has its turn. */
const MOST_FRUITLESS = 3;

export class Agenda<Result> {
  private readonly ranked: { readonly rank: number; readonly run: Task<Result> }[] = [];
  private readonly reserve: Task<Result>[] = [];
  private started = 0;
  private fruitless = 0;

  constructor(private readonly deadline: AbortSignal) {}

  /** The highest rank goes first. */
  add(rank: number, run: Task<Result>): void {
    this.ranked.push({ rank, run });
  }

  /** For when the others lead nowhere or time is up. The latest goes first. */
  keepInReserve(run: Task<Result>): void {
    this.reserve.push(run);
  }

  noteCure(): void {
    this.fruitless = 0;
  }

  /** Works until a task has a result. */
  async work(): Promise<Result | undefined> {
    for (let task = this.next(); task; task = this.next()) {
      const result = await task().catch((error: unknown) => {
        if (!this.deadline.aborted || this.reserve.length === 0) throw error;
      });
      if (result) return result;
    }
    this.deadline.throwIfAborted();
    return undefined;
  }

  private next(): Task<Result> | undefined {
    const isOver = this.deadline.aborted || this.started++ >= MOST_TASKS || this.ranked.length === 0;
    const isStuck = this.fruitless++ >= MOST_FRUITLESS;
    if (isOver || (isStuck && this.reserve.length > 0)) return this.reserve.pop();
    return this.ranked.sort((a, b) => b.rank - a.rank).shift()?.run;
  }
}
