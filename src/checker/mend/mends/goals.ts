// A search that never notices a full board, or does nothing with it.
import {
  bodiesOf,
  core,
  has,
  headerOf,
  isJump,
  statementOf,
  statementsIn,
  type Part,
} from '../../syntax/parts';
import { depthOf } from '../../syntax/variables';
import { anatomyOf } from '../anatomy';
import type { Draft } from '../draft';
import { limitsAt } from './bounds';
import { ifBlock, insertBefore } from './layout';
import { fill, type Mend } from './mend';
import { parametersOf } from './names';
import { depthsIn } from './rows';
import { isTarget } from './values';

/** Calls of the functions that nothing calls, with the variables that have their parameters' names. */
function idleCalls(draft: Draft, at: Part): { call: string; givesValue: boolean }[] {
  const visible = draft.variables.visibleAt(at).map(({ name }) => name);
  return [...draft.functions.byName].flatMap(([name, owner]) => {
    const given = parametersOf(draft, owner).map((each) => each.name);
    const isCalled = draft.functions.calls.some((call) => draft.functions.calledBy(call) === owner);
    if (isCalled || /^(?:main|_)/.test(name) || !given.every((each) => visible.includes(each))) return [];
    const callee = /^[^(]*\(\s*self\b/.test(owner.text) ? `self.${name}` : name;
    return {
      call: `${callee}(${given.join(', ')})`,
      givesValue: draft.returnsOf(owner).some(({ parts }) => parts.length > 0),
    };
  });
}

/** What a program may mean to do with a full board, from what it has set up and never uses. */
export function recordings(draft: Draft, at: Part): string[] {
  const { copies, append } = draft.spelling;
  const visible = draft.variables.visibleAt(at);
  const calls = idleCalls(draft, at);
  const counters = visible.filter(
    (each) =>
      (each.initial?.text ?? '0') === '0' &&
      draft.sortOfVariable(each) === 'number' &&
      !each.uses.some(isTarget) &&
      has(each.holder, 'declaration', 'assignment'),
  );
  const lists = visible.filter(
    ({ initial, name }) =>
      initial?.text === '[]' && !new RegExp(`${name}\\.(?:append|push)`).test(draft.code),
  );
  const boards = [
    ...calls.filter(({ givesValue }) => givesValue).map(({ call }) => call),
    ...visible
      .filter((each) => depthOf(each) > 0)
      .flatMap((each) => fill(copies[depthOf(each) - 1]?.copy ?? '$1', each.name)),
  ];
  return [
    ...counters.map(({ name }) => `${name} += 1`),
    ...calls.filter(({ givesValue }) => !givesValue).map(({ call }) => call),
    ...lists.flatMap(({ name }) => (append ? boards.map((board) => fill(append, name, board)) : [])),
  ];
}

export function* goals(draft: Draft): Iterable<Mend> {
  const { search, sweep, goals: branches } = anatomyOf(draft);
  const { end, equals } = draft.spelling;
  for (const jump of branches.flatMap(statementsIn).filter(isJump))
    for (const action of recordings(draft, jump).filter((each) => !each.endsWith('+= 1'))) {
      const changes = [insertBefore(draft, jump, [action + end])];
      yield { slip: 'missing-record', cost: 1.4, changes, at: jump.start, before: '', after: action };
    }
  const loop = sweep && statementOf(sweep);
  const first =
    search &&
    bodiesOf(search)
      .flatMap(statementsIn)
      .find((each) => loop && each.end >= loop.end && has(core(each), 'loop', 'if'));
  if (!search || !sweep || !first || branches.length > 0) return;
  const result = draft.resultOf(search);
  const endings = result
    ? [[`return ${result === 'truth' ? draft.spelling.true : '1'}`]]
    : [...recordings(draft, first).map((action) => [action, 'return']), ['return']];
  // A class often has no name for N but the length of its board.
  const length = /len\([\w.]+\)|[\w.]+\.(?:length|size\(\))/.exec(headerOf(sweep)) ?? [];
  for (const depth of depthsIn(draft, search, sweep))
    for (const name of [...length, ...limitsAt(draft, sweep).map((each) => each.name)])
      for (const ending of endings) {
        const after = ifBlock(
          draft,
          `${depth} ${equals} ${name}`,
          ending.map((each) => each + end),
        );
        const cost = ending.length === 1 && !result ? 1.6 : 1;
        yield {
          slip: 'missing-goal',
          cost,
          changes: [insertBefore(draft, first, [after])],
          at: first.start,
          before: '',
          after,
          isLarge: true,
        };
      }
}
