// Decides what the search for a fix does next.

export interface Task<Result> {
  /** The highest goes first. */
  readonly rank: number;
  /** It goes before the others once so many tasks in a row have cured nothing, and is all that is done when time is short. */
  readonly dueAfter?: number;
  readonly run: () => Promise<Result | undefined>;
}

const MOST_TASKS = 24;

export class Agenda<Result> {
  private readonly tasks: Task<Result>[] = [];
  private started = 0;
  private fruitless = 0;

  add(task: Task<Result>): void {
    this.tasks.push(task);
  }

  get ranks(): number[] {
    return this.tasks.map(({ rank }) => rank);
  }

  noteCure(): void {
    this.fruitless = 0;
  }

  /** Works until a task has a result. One that is cut off by `lastCall` makes way for those that are due. */
  async work(lastCall: AbortSignal): Promise<Result | undefined> {
    for (let task = this.next(lastCall); task; task = this.next(lastCall)) {
      const { dueAfter, run } = task;
      const result = await run().catch((error: unknown) => {
        if (!lastCall.aborted || dueAfter !== undefined) throw error;
      });
      if (result) return result;
    }
    lastCall.throwIfAborted();
    return undefined;
  }

  private next(lastCall: AbortSignal): Task<Result> | undefined {
    const isOver = lastCall.aborted || this.started >= MOST_TASKS;
    const due = this.tasks
      .filter(({ dueAfter }) => dueAfter !== undefined && (isOver || dueAfter <= this.fruitless))
      .sort((a, b) => (b.dueAfter ?? 0) - (a.dueAfter ?? 0));
    const [task] = due.length > 0 || isOver ? due : this.tasks.toSorted((a, b) => b.rank - a.rank);
    if (task) this.tasks.splice(this.tasks.indexOf(task), 1);
    this.started++;
    this.fruitless++;
    return task;
  }
}
