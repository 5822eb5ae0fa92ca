import { byName, isInLoop, outlineOf, type Call, type Mention, type Routine } from './outline';
import { bodiesOf, conditionOf, enclosing, within } from './parts';
import { remembered } from './remembered';
import type { Source } from './source';
import { contains } from './span';

/** The top level, and the functions that run without being named. */
const START = '';

const callerOf = ({ within }: Pick<Mention, 'within'>): string =>
  !within || within.runsUnnamed ? START : within.name;

/** Gives the names that these edges lead to from some seeds, the seeds included. */
function follower(edges: readonly { name: string; to: string }[]): (seeds: Iterable<string>) => Set<string> {
  const leaving = byName(edges);
  return (seeds) => {
    const found = new Set(seeds);
    for (const name of found) for (const { to } of leaving.get(name) ?? []) found.add(to);
    return found;
  };
}

/** Which functions call which. They are told apart by name alone, so it errs towards "it may be called". */
export class CallGraph {
  /** The functions that these call, directly or not, and they themselves. */
  readonly calledFrom: (names: Iterable<string>) => Set<string>;
  /** The functions that call these, directly or not, and they themselves. */
  readonly callersOf: (names: Iterable<string>) => Set<string>;
  private readonly calls: readonly Call[];
  private readonly reached: ReadonlySet<string>;
  private readonly repeated: ReadonlySet<string>;

  constructor(private readonly source: Source) {
    const { calls, mentions } = outlineOf(source);
    this.calls = calls.filter(({ name }) => name !== START);
    const inside = this.calls.flatMap(({ name, within }) => (within ? { name: within.name, to: name } : []));
    this.calledFrom = follower(inside);
    this.callersOf = follower(inside.map(({ name, to }) => ({ name: to, to: name })));
    // A function that is only named may be called by whatever it is handed to.
    this.reached = follower(mentions.map((each) => ({ name: callerOf(each), to: each.name })))([START]);
    const inLoops = this.calls.filter((call) => isInLoop(call.part) && this.runs(call));
    this.repeated = this.calledFrom(inLoops.map(({ name }) => name));
  }

  /** Whether something may run when the file is run as a program. Where the tree is broken, so are the functions' ends. */
  readonly runs = (place: Pick<Mention, 'within'>): boolean =>
    this.source.root.isBroken === true || this.reached.has(callerOf(place));

  /** Whether it may run many times. */
  readonly repeats = (place: Mention): boolean => isInLoop(place.part) || this.repeated.has(callerOf(place));

  /** Whether a call leads back to the function that makes it. */
  readonly isRecursive = ({ name, within }: Call): boolean =>
    within !== undefined && this.calledFrom([name]).has(within.name);

  /** The functions that call themselves, and those that they call. */
  get search(): Set<string> {
    return this.calledFrom(
      this.calls.filter(({ name, within }) => within?.name === name).map(({ name }) => name),
    );
  }
}

export const callGraphOf: (source: Source) => CallGraph = remembered((source) => new CallGraph(source));

export function findMain(source: Source): Routine | undefined {
  return outlineOf(source).routines.findLast(({ name }) => /^(?:_t)?main$/.test(name));
}

/** What the parser cannot read may hide a main. */
export function mayHaveMain(source: Source): boolean {
  return (
    findMain(source) !== undefined ||
    (source.root.isBroken === true && /\b(?:_t)?main\s*\(/.test(source.code))
  );
}

/** `if (place(row + 1)) return true;` */
export function endsAtSuccess({ part }: Call): boolean {
  const branch = enclosing(part, 'if');
  const [condition, [body] = []] = branch ? [conditionOf(branch), bodiesOf(branch)] : [];
  return (
    condition !== undefined &&
    contains(condition, part) &&
    body !== undefined &&
    within(body).some(({ role }) => role === 'return')
  );
}
