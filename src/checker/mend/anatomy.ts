// Names the parts of a search on its tree.
import type { RuleId } from '../report/checklist';
import type { Finding } from '../report/findings';
import type { Landmarks } from '../run/copies/footprints';
import {
  around,
  bare,
  bodiesOf,
  conditionOf,
  core,
  enclosing,
  has,
  isJump,
  isOperation,
  loopAround,
  statementOf,
  statementsIn,
  within,
  type Part,
} from '../syntax/parts';
import { remembered } from '../syntax/remembered';
import { contains } from '../syntax/span';
import type { Draft } from './draft';

export interface Anatomy extends Landmarks {
  /** The call that goes one queen deeper, and the loop over squares around it. */
  readonly descent?: Part;
  readonly sweep?: Part;
  /** The branches that are taken on a full board. */
  readonly goals: readonly Part[];
  readonly seeksOne: boolean;
}

const GROWS = /\.(?:append|push(?:_back)?|add|offer|emplace_back)\(/;
const RISES = /^\w+ ?(?:\+\+|\+= ?1\b)|^\+\+\w+;?$/;

/** Whether a condition asks how far the search has come, and not about a square. */
function asksForDepth(draft: Draft, condition: Part): boolean {
  const parts = within(condition);
  const isEarlyRow =
    isOperation(bare(condition), /^===?$/) && /^[1-3]$/.test(bare(condition).parts[1]?.text ?? '');
  return (
    !isEarlyRow &&
    !parts.some((part) => part.role === 'index' || isOperation(part, /^(?:(?:not )?in|&)$/)) &&
    !parts.some((part) => draft.functions.calls.includes(part))
  );
}

export function goalsIn(draft: Draft, search: Part): Part[] {
  const goesDeeper = (body: Part): boolean =>
    draft.functions.recursiveCalls.some((call) => contains(body, call));
  return within(search).flatMap((part) => {
    const condition = part.role === 'if' && conditionOf(part);
    const loop = loopAround(part);
    if (!condition || !asksForDepth(draft, condition) || (loop && !goesDeeper(loop))) return [];
    return bodiesOf(part).filter(
      (body) =>
        !goesDeeper(body) && !statementsIn(body).every((each) => has(core(each), 'continue', 'break')),
    );
  });
}

/** Without recursion, the bodies in which a queen may be placed. */
function placingBodies(draft: Draft): Part[] {
  return [...draft.withRole('if'), ...draft.withRole('loop')].flatMap((part) =>
    bodiesOf(part).filter(
      (body) =>
        body.role === 'block' &&
        statementsIn(body).some(
          (each) =>
            !has(core(each), 'if', 'loop') &&
            (GROWS.test(each.text) || (part.role === 'if' && RISES.test(each.text))),
        ),
    ),
  );
}

export const anatomyOf = remembered((draft: Draft): Anatomy => {
  const { functions } = draft;
  const isOpened = (call: Part): boolean =>
    functions.openingCalls.some((opening) => functions.calledBy(opening) === functions.calledBy(call));
  const looping = functions.recursiveCalls.filter(loopAround);
  // A file may have one search for a board and another for the count, and run only one.
  const isRun = (call: Part): boolean => functions.isReached(functions.ownerOf(call) ?? call);
  const descent =
    looping.filter(isOpened).find(isRun) ??
    looping.find(isOpened) ??
    looping[0] ??
    functions.recursiveCalls[0];
  const search = descent && functions.ownerOf(descent);
  if (!search) return { sweeps: [], counted: placingBodies(draft), goals: [], seeksOne: false };
  const sweep = loopAround(descent);
  const own = looping.filter((call) => contains(search, call));
  const callsOf = (owner?: Part): Part[] =>
    functions.calls.filter((call) => owner && functions.calledBy(call) === owner);
  // The loop over the first row may call the search through another function.
  const opening = callsOf(search)
    .filter((call) => functions.openingCalls.includes(call))
    .flatMap((call) => (loopAround(call) ? call : callsOf(functions.ownerOf(call))));
  const result = draft.resultOf(search);
  return {
    search,
    descent,
    sweep,
    // Under a loop over rows, a turn does not stand for a column.
    sweeps:
      loopsAround(descent).length > 1
        ? []
        : [...new Set([...own, ...opening].flatMap((call) => loopAround(call) ?? []))],
    counted: [],
    goals: goalsIn(draft, search),
    seeksOne: result === 'truth' || has(core(statementOf(descent) ?? descent), 'if'),
  };
});

function ruleInSearch(draft: Draft, part: Part): RuleId | undefined {
  const { descent, sweep, goals } = anatomyOf(draft);
  if (goals.some((goal) => contains(goal, part))) return 'result';
  const tests = goals.flatMap(({ parent }) => (parent && conditionOf(parent)) ?? []);
  if (tests.some((test) => contains(test, part))) return 'goal';
  if (!descent || !sweep || !contains(sweep, part)) return undefined;
  // What is handed down may be the row, or the marks.
  if (contains(descent, part)) return descent.parts.at(-1)?.parts.length === 1 ? 'next-row' : undefined;
  const statement = statementOf(part);
  const isInHeading = !bodiesOf(sweep).some((body) => contains(body, part));
  if (isInHeading || (isJump(statement) && loopAround(part) === sweep)) return 'every-square';
  if (statement === statementOf(descent)) return undefined;
  return part.start > descent.end ? 'undo' : 'safety';
}

/** The rule that a piece of code serves, where its place tells. A helper serves the rule of its calls. */
export function ruleServedBy(draft: Draft, part: Part, seen: readonly Part[] = []): RuleId | undefined {
  const { search } = anatomyOf(draft);
  if (!search) return undefined;
  const owner = draft.functions.ownerOf(part);
  if (owner === search) return ruleInSearch(draft, part);
  if (!owner || seen.includes(owner)) return undefined;
  const rules = new Set(
    draft.functions.calls
      .filter((call) => draft.functions.calledBy(call) === owner)
      .map((call) => ruleServedBy(draft, call, [...seen, owner])),
  );
  return rules.size === 1 ? [...rules][0] : undefined;
}

/** The loops around a part in its own function, from the innermost. */
export function loopsAround(part: Part): Part[] {
  const owner = enclosing(part, 'function');
  return around(part).filter((outer) => outer.role === 'loop' && enclosing(outer, 'function') === owner);
}

/** A search whose name stands nowhere but in its own body. */
export function missingStart(draft: Draft): Finding[] {
  const { byName, recursiveCalls } = draft.functions;
  const [{ search }, isIdle] = [
    anatomyOf(draft),
    (call: Part): boolean => !draft.functions.isReached(draft.functions.ownerOf(call) ?? call),
  ];
  const name = [...byName].find(([, owner]) => owner === search)?.[0];
  const last = byName.get('main') ?? draft.statements.findLast(({ parent }) => parent === draft.root);
  return name && last && recursiveCalls.every(isIdle)
    ? [{ code: 'never-called', name, line: draft.lineAt(last.end - 1) }]
    : [];
}

/** A function that has a goal and a loop over squares, in a program where nothing calls itself or loops on a stack. */
export function missingDescent(draft: Draft): Finding[] {
  const { byName, recursiveCalls, calls } = draft.functions;
  if (recursiveCalls.length > 0 || /\b(?:while|goto|loop)\b|permutations?\b/.test(draft.code)) return [];
  return [...byName]
    .flatMap(([name, owner]): Finding[] => {
      const [goal, ...rest] = bodiesOf(owner)
        .flatMap(statementsIn)
        .map(core)
        .filter((part) => has(part, 'if', 'loop'));
      const [test, loop] = [
        goal?.role === 'if' && conditionOf(goal),
        rest.find(({ role }) => role === 'loop'),
      ];
      const isGoal = test && isOperation(test, /^===?$/) && test.parts.every(({ role }) => role === 'name');
      const isHelper = calls.some(
        (call) => draft.functions.calledBy(call) === owner && has(call.parent, 'if', 'unary', 'binary'),
      );
      return isGoal && loop && !isHelper && draft.resultOf(owner) !== 'truth'
        ? [{ code: 'never-goes-deeper', name, line: draft.lineAt(loop.start) }]
        : [];
    })
    .slice(0, 1);
}
