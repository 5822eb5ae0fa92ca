// The ways to read a function as a search that fills one row at each call, however wrongly it goes about that now.
import {
  argumentsOf,
  calleeText,
  conditionOf,
  isOperation,
  loopAround,
  within,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { depthOf, type Variable } from '../../syntax/variables';
import { anatomyOf, goalsIn } from '../anatomy';
import type { Draft } from '../draft';
import { lengthOf, limitsAt, SIZE_NAME } from '../mends/bounds';
import { fill } from '../mends/mend';
import { parametersOf } from '../mends/names';
import { isTarget } from '../mends/values';
import { isPrinter } from '../prints';
import { boardsIn, type Board } from './boards';
import { countingOf } from './counting';

export interface Frame {
  readonly search: Part;
  /** Its loop over squares, if it has one. */
  readonly sweep?: Part;
  /** The parameter that tells how far the search has come, and its value in the first call. */
  readonly depth?: { readonly index: number; readonly start: string };
  /** The row that a call fills, the number of the first row and column, and N. */
  readonly level: string;
  readonly first: '0' | '1';
  readonly size: string;
  /** The ways to ask whether the board is full. The first is the usual one. */
  readonly isFull: readonly string[];
  /** The call for the next row. */
  readonly deeper: string;
}

const MOST_SEARCHES = 2;
const MOST_SIZES = 2;
const MOST_BOARDS = 3;
/** What a full board is shown or stored from counts for so many uses. */
const SHOWN = 10;

/** The variables that the end of a function can see. */
export const visibleIn = ({ variables }: Draft, owner: Part): readonly Variable[] =>
  variables.visibleAt(within(owner).at(-1) ?? owner);

export function callsOf({ functions }: Draft, owner: Part): { own: Part[]; opening: Part[] } {
  const calls = functions.calls.filter((call) => functions.calledBy(call) === owner);
  const isRun = (call: Part): boolean =>
    !functions.ownerOf(call) || functions.isReached(functions.ownerOf(call) ?? call);
  return {
    own: calls.filter((call) => contains(owner, call)),
    opening: calls.filter((call) => !contains(owner, call) && isRun(call)),
  };
}

/** A function that calls itself, or is started at 0 or 1 and has a loop. */
function searchesIn(draft: Draft): Part[] {
  const { byName, recursiveCalls } = draft.functions;
  const recursive = recursiveCalls.flatMap((call) => draft.functions.ownerOf(call) ?? []);
  const isStarted = (owner: Part): boolean =>
    callsOf(draft, owner).opening.some((call) => argumentsOf(call).some(({ text }) => /^[01]$/.test(text))) &&
    within(owner).some(({ role }) => role === 'loop') &&
    !callsOf(draft, owner).opening.some((call) => recursive.some((each) => contains(each, call)));
  const owners = [anatomyOf(draft).search ?? [], recursive, [...byName.values()].filter(isStarted)].flat();
  return [...new Set(owners)]
    .filter((owner) => callsOf(draft, owner).opening.length > 0)
    .slice(0, MOST_SEARCHES);
}

function sweepOf(draft: Draft, search: Part): Part | undefined {
  const goals = goalsIn(draft, search);
  return (
    callsOf(draft, search).own.map(loopAround).findLast(Boolean) ??
    within(search).find((part) => part.role === 'loop' && !goals.some((goal) => contains(goal, part)))
  );
}

/** The collections that the search can see, those that it uses most first. */
export function boardsAt(draft: Draft, search: Part): Board[] {
  const printings = draft.functions.calls.filter((call) => isPrinter(draft, draft.functions.calledBy(call)));
  const goals = [...goalsIn(draft, search), ...printings];
  const weight = ({ uses }: Variable): number =>
    uses.filter((use) => contains(search, use)).length +
    SHOWN * Number(uses.some((use) => goals.some((goal) => contains(goal, use))));
  return visibleIn(draft, search)
    .filter(
      (each) =>
        !contains(search, each.binding) ||
        parametersOf(draft, search).includes(each) ||
        each.name.includes('.'),
    )
    .sort((a, b) => weight(b) - weight(a))
    .flatMap((each) => boardsIn(draft, each, search))
    .slice(0, MOST_BOARDS);
}

function sizesFor(draft: Draft, search: Part, sweep: Part | undefined, depth: string): string[] {
  const last = within(search).at(-1) ?? search;
  const compared = goalsIn(draft, search)
    .flatMap(({ parent }) => (parent && conditionOf(parent)) ?? [])
    .filter((test) => isOperation(test, /^(?:===?|>=)$/))
    .flatMap(({ parts }) => parts.map(({ text }) => text.replace(/ ?[+-] ?1$/, '')));
  const named = [
    sweep && countingOf(sweep).end?.replace(/ ?\+ ?1$/, ''),
    ...limitsAt(draft, last)
      .map(({ name }) => name)
      .filter((name) => SIZE_NAME.test(name)),
    ...compared,
  ];
  const changing = draft.variables.all.filter(
    ({ holder, uses, scope }) => contains(search, scope) && (holder.role === 'loop' || uses.some(isTarget)),
  );
  const moving = parametersOf(draft, search).flatMap((each, index) =>
    directionOf(draft, search, each, index) ? each.name : [],
  );
  const isSize = (text: string): boolean =>
    text !== depth &&
    !moving.includes(text) &&
    !/^[0-3]$|[-+*]/.test(text) &&
    changing.every(({ name }) => name !== text);
  const sizes = [...new Set(named)].flatMap((text) => (text && isSize(text) ? text : []));
  const grid = visibleIn(draft, search).find((each) => depthOf(each) > 0);
  return (sizes.length > 0 ? sizes : grid ? [lengthOf(draft, grid)] : []).slice(0, MOST_SIZES);
}

/** Whether a parameter counts the queens up or down, as far as the calls tell. */
function directionOf(draft: Draft, search: Part, { name }: Variable, index: number): '+' | '-' | undefined {
  const { own, opening } = callsOf(draft, search);
  const given = (calls: readonly Part[]): Part[] => calls.flatMap((call) => argumentsOf(call)[index] ?? []);
  const moves = (sign: string): boolean =>
    given(own).some(({ text }) => text.replaceAll(' ', '') === `${name}${sign}1`);
  const startsLow = given(opening).some((part) =>
    /^[01]$/.test((draft.variables.of(part)?.initial ?? part).text),
  );
  if (moves('-') && !startsLow) return '-';
  return moves('+') || startsLow ? '+' : undefined;
}

function* framesOf(draft: Draft, search: Part): Iterable<Frame> {
  const { equals, length } = draft.spelling;
  const [parameters, sweep] = [parametersOf(draft, search), sweepOf(draft, search)];
  const { own, opening } = callsOf(draft, search);
  const written = calleeText(own[0] ?? opening[0] ?? search).trim();
  const callee = own[0]
    ? written
    : written.replace(/^.*\./, draft.isInterpreted ? (draft.spelling.end ? 'this.' : 'self.') : '');
  const call = (depth?: Variable, sign = '+'): string =>
    `${callee}(${parameters.map((each) => (each === depth ? `${each.name} ${sign} 1` : each.name)).join(', ')})`;
  const reaches = (level: string, end: string): string[] => [
    ...[equals, '==', '>='].map((sign) => `${level} ${sign} ${end}`),
    ...[equals, '=='].map((sign) => `${end} ${sign} ${level}`),
  ];
  const countsFromOne = draft
    .withRole('loop')
    .map(countingOf)
    .some(({ first, end }) => first === '1' && /\+ ?1$/.test(end ?? ''));
  for (const [index, depth] of parameters.entries()) {
    const [sign, { name }] = [directionOf(draft, search, depth, index), depth];
    for (const size of sign ? sizesFor(draft, search, sweep, name) : []) {
      const common = { search, sweep, size, deeper: call(depth, sign) };
      const [level, start, end] = sign === '+' ? [name, '0', size] : [`${size} - ${name}`, size, '0'];
      yield { ...common, depth: { index, start }, level, first: '0', isFull: reaches(name, end) };
      if (sign === '+' && countsFromOne) {
        const isFull = [`${name} > ${size}`, ...reaches(name, `${size} + 1`)];
        yield { ...common, depth: { index, start: '1' }, level, first: '1', isFull };
      }
    }
  }
  const lists = boardsAt(draft, search).filter(
    ({ form, name }) => form === 'list' && search.text.includes(fill(length, name)),
  );
  for (const { name } of lists) {
    const level = fill(length, name);
    for (const size of sizesFor(draft, search, sweep, level))
      yield { search, sweep, level, first: '0', size, isFull: reaches(level, size), deeper: call() };
  }
}

export function frames(draft: Draft): Frame[] {
  return searchesIn(draft).flatMap((search) => [...framesOf(draft, search)]);
}
