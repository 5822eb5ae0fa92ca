import { RULES, type Method } from './methods';
import { Run, type Subtrees } from './run';
import type { Counter, Step, Work } from './step';

/** A search that can be entered at any step. It keeps no steps: each is found by running to it. */
export class Search {
  readonly total: Readonly<Work>;
  private readonly subtrees: Subtrees = new Map();

  constructor(
    readonly n: number,
    readonly method: Method,
  ) {
    // A run that never reaches its target yields nothing, and leaves the subtrees measured.
    this.total = this.stepsFrom('steps', Infinity).next().value as Work;
  }

  get rememberedSubtrees(): number {
    return this.subtrees.size;
  }

  /** Every step from the first where `counter` reaches `target`. */
  stepsFrom(counter: Counter, target: number): Generator<Step, Work> {
    return new Run(this.n, RULES[this.method], this.subtrees, counter, target).steps();
  }

  /** The first step where `counter` reaches `target`: `find('solutions', 3)` is the third solution. */
  find(counter: Counter, target: number): Step | undefined {
    const first = this.stepsFrom(counter, target).next();
    return first.done ? undefined : first.value;
  }

  /** Steps are numbered from 1. A number outside the search gives its nearest end. */
  at(number: number): Step {
    return this.find('steps', Math.min(number, this.total.steps)) as Step;
  }
}

const searches = new Map<string, Search>();

/** Making a search runs it once, so each is made once. There are few: one for each method and watched N. */
export function searchOf(n: number, method: Method): Search {
  const key = `${n} ${method}`;
  const search = searches.get(key) ?? new Search(n, method);
  searches.set(key, search);
  return search;
}

/** The number of the first step where two searches decide differently, or undefined if they never do. */
export function firstDisagreement(one: Search, other: Search): number | undefined {
  for (const step of one.stepsFrom('steps', 1)) {
    if (other.at(step.work.steps).kind !== step.kind) return step.work.steps;
  }
  return undefined;
}
