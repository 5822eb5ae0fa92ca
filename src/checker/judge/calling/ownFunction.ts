// A course names its function as it likes, so the one to call is told by its place in the file.
import { findEntry } from '../../languages/entry';
import type { Entry } from '../../languages/language';
import { isConstructor, needsNothing, siblingsOf } from '../../languages/sizedClass';
import { callGraphOf, findMain } from '../../syntax/callGraph';
import { outlineOf, type Call, type Routine } from '../../syntax/outline';
import { within } from '../../syntax/parts';
import { mayPrintAnswer } from '../../syntax/prints';
import type { Source } from '../../syntax/source';
import { contains } from '../../syntax/span';
import { ownFunction } from './callings';
import { RETURNS_VALUE, searchesByRow } from './judgedFunction';

const SEARCHES = /permutation|^product$/i;
/** A parameter that is named so is no size, whatever its type. */
const NOT_A_SIZE = /board|grid|matrix|state|solutions?$|queens$|positions|list|row|col|depth|level|^arr/i;
const SIZE = /size|^n_?queens$|^n(?:um|umber|b|o)?_?(?:of_?)?(?:queens|rows|col\w*)$|dim|count/i;
const SETS_UP = /^_?(?:init|set_?up|create|make|build|prepare|generate|fill)/i;
const COUNTS = /count|total|^(?:get_?)?num/i;

export interface OwnFunctions {
  /** The outermost ones that need only N and lead to a search. */
  readonly all: readonly Entry[];
  /** A class often has a method that counts beside one that finds a board, and the count tells more. */
  readonly likeliest: readonly Entry[];
}

/** The names of the functions that lead to a search. */
function searchingIn(source: Source): Set<string> {
  const { calls, mentions } = outlineOf(source);
  const graph = callGraphOf(source);
  // `clear() { list.clear(); }` is no recursion.
  const isPassedOn = ({ callee, arguments: given }: Call): boolean =>
    given.length === 0 && /(?<!this|self)\.\w+$/.test(callee);
  return graph.callersOf([
    ...calls.filter((call) => graph.isRecursive(call) && !isPassedOn(call)).map(({ name }) => name),
    ...mentions.flatMap(({ name, within }) => (within && SEARCHES.test(name) ? within.name : [])),
  ]);
}

function needsOnlySize(source: Source, entry: Entry, routine: Routine): boolean {
  const size = routine.parameters[0]?.name ?? '';
  const needsMaking = siblingsOf(source, routine).some((each) => isConstructor(each) && !needsNothing(each));
  return !needsMaking && (!NOT_A_SIZE.test(size) || SIZE.test(size)) && !searchesByRow(source, entry);
}

/** Whether one call on a new object is the whole way to an answer. */
function answersAtOnce(source: Source, method: Routine, searching: ReadonlySet<string>): boolean {
  const owner = method.owners.at(-1)?.name ?? '';
  const reached = callGraphOf(source).calledFrom([owner, method.name]);
  const needsSettingUp = siblingsOf(source, method).some(
    ({ name }) => SETS_UP.test(name) && !reached.has(name),
  );
  const { returnType, start, end } = method;
  // A count that comes back as a truth value is kept in a field.
  const noAnswer = COUNTS.test(method.name) ? /^(?:void|bool)/i : /^void$/;
  const returnsValue = returnType
    ? !noAnswer.test(returnType)
    : RETURNS_VALUE.test(source.code.slice(start, end));
  return (returnsValue || mayPrintAnswer(source, method.name)) && !needsSettingUp && !searching.has(owner);
}

export function ownFunctionsIn(source: Source): OwnFunctions {
  const graph = callGraphOf(source);
  const searching = searchingIn(source);
  const callable = outlineOf(source).routines.flatMap((routine) => {
    const entry = findEntry(source, ownFunction(routine.name));
    if (routine.runsUnnamed || isConstructor(routine) || entry?.routine !== routine || entry.misfit)
      return [];
    const fits = entry.isOfSizedClass
      ? answersAtOnce(source, routine, searching)
      : needsOnlySize(source, entry, routine);
    return fits ? entry : [];
  });
  const functions = callable.filter(({ isOfSizedClass }) => !isOfSizedClass);
  const methods = callable.filter(({ isOfSizedClass }) => isOfSizedClass);
  const found =
    [
      functions.filter(({ name }) => searching.has(name)),
      methods.filter(({ name }) => searching.has(name)),
      // A search with no recursion is known only by its name.
      functions.filter(({ name }) => /queen|solve|count/i.test(name)),
      methods.filter(({ name }) => /^(?:solve|count_?solutions)$/i.test(name)),
    ].find(({ length }) => length > 0) ?? [];
  const all = found.filter(
    (entry) => !found.some((other) => other !== entry && graph.callersOf([entry.name]).has(other.name)),
  );
  const counting = all.filter(({ name, isOfSizedClass }) => isOfSizedClass && COUNTS.test(name));
  return { all, likeliest: counting.length === 1 ? counting : all };
}

/** Whether a file's own program is a scratch test of its class: it makes several objects, or starts no search. */
export function onlyTriesItsClass(source: Source): boolean {
  const [entry, other] = ownFunctionsIn(source).likeliest;
  if (!entry?.isOfSizedClass || other) return false;
  const graph = callGraphOf(source);
  const searching = searchingIn(source);
  const inSearch = graph.calledFrom([entry.name]);
  const tried = outlineOf(source).calls.filter(
    (call) => graph.runs(call) && !inSearch.has(call.within?.name ?? ''),
  );
  return (
    tried.filter(({ name }) => name === entry.owners.at(-1)?.name).length > 1 ||
    !tried.some(({ name }) => name === entry.name || searching.has(name))
  );
}

/** Whether a number that could be a board's size stands anywhere but in the file's own test. */
export function hasOwnNumbers(source: Source): boolean {
  const main = findMain(source);
  const tests = outlineOf(source).calls.flatMap((call) => (call.within ? [] : call.part));
  return within(source.root).some(
    (part) =>
      part.role === 'number' &&
      Number(part.text) >= 4 &&
      ![...tests, ...(main ? [main] : [])].some((test) => contains(test, part)),
  );
}
