import type { Draft } from '../draft';
import {
  core,
  has,
  indexed,
  isOperation,
  loopAround,
  statementOf,
  within,
  type Part,
} from '../../syntax/parts';
import { limitsAt } from './bounds';
import { isClause, joined } from './conditions';
import { blanksOf } from './marks';
import { fill, rewrite, type Mend } from './mend';
import { arityOf } from './names';
import { isIndex, isTarget } from './values';

const MOST_ARGUMENTS = 3;

/** Conditions that keep each index of a part on the board. */
function* boundsOf(draft: Draft, part: Part): Iterable<string> {
  for (const index of within(part).filter((inner) => isIndex(inner) && has(inner, 'binary', 'name'))) {
    if (!isOperation(index, /^\+$/)) yield `${index.text} >= 0`;
    for (const { name } of limitsAt(draft, part).slice(0, 1)) yield `${index.text} < ${name}`;
  }
}

function* clauseGuards(draft: Draft, clause: Part): Iterable<Mend> {
  const { and, differs } = draft.spelling;
  const cells = within(clause).filter((part) => part.role === 'index' && draft.mayBe(part, 'number'));
  for (const cell of cells)
    for (const blank of blanksOf(draft, indexed(cell).base.text).slice(0, 2))
      yield joined(draft, clause, and, `${cell.text} ${differs} ${blank}`, 'missing-guard', 2.2);
  for (const bound of boundsOf(draft, clause)) yield joined(draft, clause, and, bound, 'missing-guard', 3);
  // A queen that is compared with itself.
  const [one, other] = new Set(within(clause).flatMap((part) => (isIndex(part) ? part.text : [])));
  const whole = clause.parent && isOperation(clause.parent, /^(?:\|\||or)$/) ? clause.parent : clause;
  if (!one || !other || (whole !== clause && whole.parts[0] !== clause)) return;
  const guard = `${one} ${differs} ${other}`;
  const text = `${guard} ${and} ${whole === clause ? whole.text : `(${whole.text})`}`;
  yield { ...rewrite(draft, whole, text, 'missing-guard', 2.7), before: whole.text, after: guard };
}

function choicesOf(names: readonly string[], count: number): string[][] {
  if (count === 0) return [[]];
  return names.flatMap((name) =>
    choicesOf(
      names.filter((other) => other !== name),
      count - 1,
    ).map((rest) => [name, ...rest]),
  );
}

/** Calls of a function that the program has, and never calls. */
function* forgottenTests(draft: Draft, at: Part): Iterable<string> {
  const names = draft.variables
    .visibleAt(at)
    .filter(({ name }) => name !== 'self')
    .slice(0, 5)
    .map(({ name }) => name);
  for (const [name, owner] of draft.functions.byName) {
    const isCalled = draft.functions.calls.some((call) => draft.functions.calledBy(call) === owner);
    const arity = arityOf(draft, owner);
    if (
      isCalled ||
      !draft.resultOf(owner) ||
      arity === 0 ||
      arity > MOST_ARGUMENTS ||
      within(owner).includes(at)
    )
      continue;
    const callee = /\(\s*self\b/.test(owner.text) ? `self.${name}` : name;
    for (const given of choicesOf(names, arity)) yield `${callee}(${given.join(', ')})`;
  }
}

export function* guards(draft: Draft): Iterable<Mend> {
  const under = (statement: Part, guard: string, cost: number): Mend => ({
    ...rewrite(draft, statement, fill(draft.spelling.when, guard, statement.text), 'missing-guard', cost),
    before: statement.text,
    after: guard,
  });
  for (const clause of draft.parts.filter(isClause)) yield* clauseGuards(draft, clause);
  for (const statement of draft.statements.filter((each) => has(core(each), 'assignment', 'update')))
    for (const bound of boundsOf(draft, statement)) yield under(statement, bound, 3);
  // A mark that names its queen must not overwrite that of an earlier one.
  for (const statement of draft.statements.filter(
    (each) => core(each).role === 'assignment' && loopAround(each),
  )) {
    const [cell, value] = core(statement).parts;
    if (cell && indexed(cell).depth === 2 && has(value, 'name', 'binary'))
      yield under(
        statement,
        `${cell.text} ${draft.spelling.equals} ${blanksOf(draft, indexed(cell).base.text)[0] ?? '0'}`,
        1.5,
      );
  }
  for (const call of draft.functions.recursiveCalls) {
    const statement = statementOf(call);
    if (!statement || !has(core(statement), 'call', 'assignment')) continue;
    for (const test of forgottenTests(draft, statement)) yield under(statement, test, 2.3);
    for (const flag of draft.variables.visibleAt(statement))
      if (draft.sortOfVariable(flag) === 'truth' && flag.uses.every(isTarget))
        for (const test of [flag.name, draft.spelling.not + flag.name]) yield under(statement, test, 1.6);
  }
}
