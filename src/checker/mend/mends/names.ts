import type { Draft } from '../draft';
import { edited } from '../../syntax/edits';
import {
  argumentsOf,
  calleeOf,
  core,
  enclosing,
  has,
  isOperation,
  loopAround,
  operatorOf,
  statementOf,
  type Part,
} from '../../syntax/parts';
import { depthOf, elementOf, isLocal, type Variable } from '../../syntax/variables';
import { rewrite, type Mend } from './mend';
import { isStream } from './operators';
import { isInSize } from './sizes';
import { isBeside, isIndex, isTarget } from './values';

const MOST_GUESSED_ARGUMENTS = 3;

const isWide = ({ declared }: Variable): boolean => /long|64\b|\dL\b/i.test(declared);

export function areAlike(draft: Draft, a: Variable, b: Variable): boolean {
  const [first, second] = [draft.sortOfVariable(a), draft.sortOfVariable(b)];
  if (!first || !second) return draft.isInterpreted && a.uses.length > 0 && (first ?? second) !== 'truth';
  if (first !== second) return false;
  if (first !== 'collection') return draft.isInterpreted || isWide(a) === isWide(b);
  const container = ({ declared }: Variable): string => /\w+<.*>/.exec(declared)?.[0] ?? '';
  return depthOf(a) === depthOf(b) && elementOf(a) === elementOf(b) && container(a) === container(b);
}

function* otherVariables(draft: Draft, part: Part): Iterable<Mend> {
  const own = draft.variables.of(part);
  if (own?.binding === part && !(draft.isInterpreted && own.holder.role === 'assignment')) return;
  // A name that nothing declares may be a slip of the finger, if the program got as far as running.
  const isUnknown = !own && draft.isInterpreted && part.parent?.role !== 'member';
  for (const other of own || isUnknown ? draft.variables.visibleAt(part) : []) {
    if (other.name === part.text || (own && !areAlike(draft, own, other))) continue;
    if ((isTarget(part) && other.isConstant) || isBeside(part, other.name)) continue;

    const isMistyped = other.name.toLowerCase() === part.text.toLowerCase();
    const isUnused = other.uses.length === 0;
    const isUnsure = own && draft.sortOfVariable(own) !== draft.sortOfVariable(other);
    const cost =
      isMistyped || isUnused ? 1.1 : isUnsure ? 2.7 : !own || isLocal(own) === isLocal(other) ? 1.4 : 1.8;
    yield rewrite(draft, part, other.name, 'wrong-name', cost + (isTarget(part) ? 0.3 : 0));
  }
}

function* otherFunctions(draft: Draft, label: Part): Iterable<Mend> {
  const call = enclosing(label, 'call');
  if (!call || calleeOf(call) !== label.text) return;
  for (const pair of draft.spelling.confused.filter((names) => names.includes(label.text)))
    yield rewrite(draft, label, pair[0] === label.text ? pair[1] : pair[0], 'wrong-name', 1.5);
  const called = draft.functions.calledBy(call);
  // A search that was pasted from another may still call that one.
  const owner = draft.functions.ownerOf(call);
  const own = owner && draft.functions.nameOf(owner);
  const isSearch = draft.functions.recursiveCalls.some((each) => draft.functions.calledBy(each) === called);
  const isItsTwin = called && owner && called !== owner && arityOf(draft, owner) === arityOf(draft, called);
  const fits = isItsTwin && (draft.isInterpreted || draft.resultOf(owner) === draft.resultOf(called));
  if (own && isSearch && fits && loopAround(call))
    yield { ...rewrite(draft, label, own, 'wrong-name', 1.2), isWorthABuild: true };
  for (const name of called ? siblingsOf(draft, called) : [])
    yield rewrite(draft, label, name, 'wrong-name', 1.9);
}

export function parametersOf(draft: Draft, owner: Part): Variable[] {
  return draft.variables.all.filter(
    ({ scope, holder, name }) => scope === owner && !has(holder, 'assignment', 'loop') && name !== 'self',
  );
}

export const arityOf = (draft: Draft, owner: Part): number => parametersOf(draft, owner).length;

/** The other functions that take as many arguments, and give the same sort of result. */
export function siblingsOf(draft: Draft, called: Part): string[] {
  const isConstructor = (owner: Part): boolean =>
    [...draft.functions.byName].some(
      ([name, each]) =>
        each === owner && (draft.code.includes(`class ${name}`) || draft.code.includes(`struct ${name}`)),
    );
  const isSibling = (other: Part): boolean =>
    other !== called &&
    ![called, other].some(isConstructor) &&
    arityOf(draft, other) === arityOf(draft, called) &&
    draft.resultOf(other) === draft.resultOf(called);
  return [...draft.functions.byName].flatMap(([name, other]) =>
    isSibling(other) && name !== 'main' ? name : [],
  );
}

function* swaps(draft: Draft, part: Part): Iterable<Mend> {
  const swap = (a: Part | undefined, b: Part | undefined, cost: number): Mend[] => {
    if (!a || !b || a.text === b.text) return [];
    const [one, other] = [draft.variables.of(a), draft.variables.of(b)];
    const isCopy = one?.initial?.text === b.text;
    const fits =
      draft.sortOf(a) &&
      draft.sortOf(a) === draft.sortOf(b) &&
      (!one || !other || areAlike(draft, one, other));
    if (!draft.isInterpreted && !isCopy && !fits) return [];
    const edits = [
      { ...a, text: b.text },
      { ...b, text: a.text },
    ];
    return [rewrite(draft, part, edited(draft.text, edits, part), 'swapped', cost)];
  };
  const [first, second] = part.parts;
  if (isOperation(part, /^(?:-|\/\/?|%|<<|>>)$/) && !isStream(part)) yield* swap(first, second, 1.3);
  if (part.role === 'index' && first?.role === 'index') yield* swap(first.parts[1], second, 1.1);
  if (
    part.role === 'assignment' &&
    first?.role === 'index' &&
    operatorOf(part).text === '=' &&
    second?.role === 'name'
  )
    yield* swap(first.parts[1], second, 1.3);
  if (
    part.role === 'assignment' &&
    operatorOf(part).text === '=' &&
    part.parts.every(({ role }) => role === 'name')
  )
    yield* swap(first, second, 1.3);
  if (isOperation(part, /^[=!]==?$/) && first?.role === 'index' && second?.role === 'name')
    yield* swap(first.parts[1], second, 1.9);
  const isCallback =
    draft.isInterpreted && part.role === 'parameters' && part.parent?.parent?.role === 'arguments';
  const given =
    part.role === 'call' ? argumentsOf(part) : part.role === 'list' || isCallback ? part.parts : [];
  for (const [index, one] of given.entries())
    for (const other of given.slice(index + 1)) yield* swap(one, other, 1.3);
}

/** `i` for `at[i]`, and the other way round. */
function* indexings(draft: Draft, part: Part): Iterable<Mend> {
  const inner = part.parts[1];
  if (isTarget(part) || !draft.mayBe(part, 'number') || isIndex(part) || !has(part.parent, 'binary')) return;
  if (part.role === 'index' && inner?.role === 'name')
    yield rewrite(draft, part, inner.text, 'wrong-value', 2.3);
  if (part.role !== 'name' || isStream(part.parent ?? part)) return;
  for (const array of draft.variables.visibleAt(part))
    if (depthOf(array) === 1 && elementOf(array) === 'number')
      yield rewrite(draft, part, `${array.name}[${part.text}]`, 'wrong-value', 2.5);
}

/** `queens.pop` for `queens.pop()`, and `if is_safe:` for `if is_safe(row):`. */
function* uncalled(draft: Draft, part: Part): Iterable<Mend> {
  const call = (given: readonly string[], cost: number): Mend =>
    rewrite(draft, part, `${part.text}(${given.join(', ')})`, 'not-called', cost);
  const statement = statementOf(part);
  if (part.role === 'member' && statement && core(statement) === part)
    yield { ...call([], 0.6), isEvident: true };
  const meant = part.role === 'name' && draft.functions.byName.get(part.text);
  if (!meant || isTarget(part) || draft.variables.isBinding(part) || has(part.parent, 'arguments')) return;
  const nearest = draft.variables
    .visibleAt(part)
    .map(({ name }) => name)
    .filter((name) => !draft.functions.byName.has(name));
  const own = parametersOf(draft, meant).map(({ name }) => name);
  if (own.every((name) => nearest.includes(name))) yield call(own, 0.6);
  if (own.length > MOST_GUESSED_ARGUMENTS) return;
  const lists = own.reduce<string[][]>(
    (starts) =>
      starts.flatMap((start) =>
        nearest
          .slice(0, 4)
          .filter((name) => !start.includes(name))
          .map((name) => [...start, name]),
      ),
    [[]],
  );
  for (const given of lists) yield call(given, 1);
}

export function* names(draft: Draft): Iterable<Mend> {
  for (const part of draft.parts) {
    yield* uncalled(draft, part);
    if (part.role === 'name' && !isInSize(draft, part)) yield* otherVariables(draft, part);
    if (part.role === 'label') yield* otherFunctions(draft, part);
    yield* swaps(draft, part);
    yield* indexings(draft, part);
  }
}
