import { callGraphOf } from '../syntax/callGraph';
import { outlineOf, type Call, type Routine } from '../syntax/outline';
import { argumentsOf, around, calleeOf, type Part } from '../syntax/parts';
import type { Source } from '../syntax/source';
import { contains, spanOf, type Span } from '../syntax/span';

/** The learner's own functions, and the calls of them, without the harness. */
export class Functions {
  readonly byName: ReadonlyMap<string, Part>;
  readonly calls: readonly Part[];
  /** The calls that take the search one step deeper, and those that start it. */
  readonly recursiveCalls: readonly Part[];
  readonly openingCalls: readonly Part[];
  /** Overloads share a name. */
  private readonly defined: readonly Routine[];

  constructor(
    private readonly built: Source,
    learners: Span,
    /** The function that a harness calls in place of `main`. */
    private readonly entry?: string,
  ) {
    const { routines, calls } = outlineOf(built);
    const defined = routines.filter(({ part }) => part.role === 'function' && contains(learners, part));
    this.defined = defined;
    this.byName = new Map(defined.map(({ name, part }) => [name, part]));
    const own = calls.filter(
      ({ name, part }) => part.role === 'call' && contains(learners, part) && this.byName.has(name),
    );
    const startsOverload = ({ name, part, within }: Call): boolean =>
      within?.name === name && within.part !== this.calledBy(part);
    const recursive = own.filter(callGraphOf(built).isRecursive).filter((call) => !startsOverload(call));
    const opening = own.filter(
      (call) => !recursive.includes(call) && recursive.some(({ name }) => name === call.name),
    );
    this.calls = own.map(({ part }) => part);
    this.recursiveCalls = recursive.map(({ part }) => part);
    this.openingCalls = opening.map(({ part }) => part);
  }

  calledBy(call: Part): Part | undefined {
    const named = this.defined.filter(({ name }) => name === calleeOf(call));
    const fitting = named.filter(({ parameters }) => parameters.length === argumentsOf(call).length);
    return (fitting.at(-1) ?? named.at(-1))?.part;
  }

  nameOf(owner: Part): string {
    return this.defined.find(({ part }) => part === owner)?.name ?? '';
  }

  /** Whether anything but its own body leads to a function: the file, a `main`, the harness, or a function that is reached. */
  isReached(owner: Part, seen: readonly Part[] = []): boolean {
    const name = this.nameOf(owner);
    if (name === this.entry || /^(?:_|toString)/.test(name)) return true;
    if (name.startsWith('main')) return this.entry === undefined;
    return [...this.built.code.matchAll(/[\p{L}\p{N}_$]+/gu)].some((word) => {
      if (word[0] !== name || contains(owner, spanOf(word))) return false;
      const user = this.defined.findLast(({ part }) => contains(part, spanOf(word)))?.part;
      return !user || (!seen.includes(user) && this.isReached(user, [...seen, owner]));
    });
  }

  /** The function with a name that a part lies in. */
  ownerOf(part: Part): Part | undefined {
    return around(part).find((outer) => this.defined.some(({ part }) => part === outer));
  }
}
