// Whole statements and values that were left out.
import type { Slip } from '../../report/findings/repairs';
import type { Draft } from '../draft';
import {
  around,
  bodiesOf,
  conditionOf,
  core,
  enclosing,
  has,
  indexed,
  isJump,
  isOperation,
  isStatement,
  loopAround,
  statementOf,
  statementsIn,
  within,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { isLocal, type Variable } from '../../syntax/variables';
import { lengthOf, limitsAt, SIZE_NAME } from './bounds';
import { insertAfter, insertBefore, lifted } from './layout';
import { fill, rewrite, type Mend } from './mend';
import { isNearly } from './unknownNames';
import { isTarget } from './values';

const MOST_LINES = 8;

function variablesIn(draft: Draft, part: Part): Variable[] {
  const numbers = within(part).flatMap((name) => draft.variables.of(name) ?? []);
  return [...new Set(numbers)].filter((variable) => draft.sortOfVariable(variable) === 'number');
}

/** As the last thing that a body does before it jumps away. */
function appended(draft: Draft, body: Part, action: string, slip: Slip, cost: number): Mend[] {
  const last = statementsIn(body).at(-1);
  if (!last) return [];
  const after = action + draft.spelling.end;
  const change = (isJump(last) ? insertBefore : insertAfter)(draft, last, [after]);
  return [{ slip, cost, changes: [change], at: last.start, before: '', after }];
}

/** A `while` loop with a variable that never moves on: one that it tests, or one that is set just for it. */
function* steps(draft: Draft, loop: Part): Iterable<Mend> {
  const [[body], condition] = [bodiesOf(loop), conditionOf(loop)];
  if (!body || !condition) return;
  const locals = draft.variables.all.filter(({ binding, initial }) => initial && contains(body, binding));
  const setForIt = variablesIn(draft, body).filter(
    ({ holder, initial, uses }) =>
      initial &&
      statementOf(holder)?.parent === statementOf(loop)?.parent &&
      uses.every((use) => contains(loop, use)),
  );
  for (const variable of new Set([...variablesIn(draft, condition), ...setForIt])) {
    const isMoved = variable.uses.some((use) => contains(loop, use) && isTarget(use));
    if (isMoved || SIZE_NAME.test(variable.name) || variable.isConstant) continue;
    const masks = locals
      .filter((local) => draft.sortOfVariable(local) === 'number')
      .map(({ name }) => `-= ${name}`);
    for (const step of ['+= 1', '-= 1', ...masks])
      yield* appended(draft, body, `${variable.name} ${step}`, 'missing-step', 1.3);
  }
}

/** A loop with no recursion steps back a row, and must move that row's queen on as it does elsewhere. */
function* stepsAfterGoingBack(draft: Draft, loop: Part): Iterable<Mend> {
  const condition = conditionOf(loop);
  const inside = draft.statements.filter(
    (each) => contains(loop, each) && has(core(each), 'assignment', 'update'),
  );
  for (const back of condition ? inside : []) {
    const row = /^(\w+) ?(?:--|-= ?1)|^--(\w+)/.exec(back.text)?.slice(1).join('');
    const moves = inside.filter(({ text }) => row && text.includes(`[${row}]`) && text.includes('+'));
    for (const move of new Set(moves.map(({ text }) => text))) {
      const after = fill(draft.spelling.when, condition?.text ?? '', move);
      yield {
        slip: 'missing-step',
        cost: 1.4,
        changes: [insertAfter(draft, back, [after])],
        at: back.start,
        before: '',
        after,
      };
    }
  }
}

/** A loop with no recursion goes on to a row whose queen still stands where it was last tried. */
function* resetsAfterGoingOn(draft: Draft, loop: Part): Iterable<Mend> {
  for (const forward of draft.statements.filter((each) => conditionOf(loop) && contains(loop, each))) {
    const row = /^(\w+) ?(?:\+\+|\+= ?1\b)|^\+\+(\w+)/.exec(forward.text)?.slice(1).join('');
    const cell =
      row && new RegExp(String.raw`[\w.]+\[${row}\](?= ?(?:\+\+|\+=|= [^;]*\+))`).exec(loop.text)?.[0];
    for (const after of cell ? ['0', '-1'].map((value) => `${cell} = ${value}${draft.spelling.end}`) : []) {
      const changes = [insertAfter(draft, forward, [after])];
      yield { slip: 'missing-reset', cost: 1.1, changes, at: forward.start, before: '', after };
    }
  }
}

/** A counter that starts at 0 and is never added to. */
function* counts(draft: Draft, test: Part): Iterable<Mend> {
  const [body] = bodiesOf(test);
  for (const variable of body ? draft.numbersAt(test) : []) {
    const { name, initial, uses, holder } = variable;
    const isIdle = (initial?.text ?? '0') === '0' && uses.length > 0 && !uses.some(isTarget);
    // A misspelt count is mended where it stands.
    const isMisspelt = draft.variables.all.some(
      (other) => other.uses.length === 0 && isNearly(other.name, name),
    );
    if (body && isIdle && !isMisspelt && has(holder, 'declaration', 'assignment') && !variable.isConstant)
      yield* appended(draft, body, `${name} += 1`, 'missing-count', 1.3);
  }
}

/** A counter that is added to, and that nothing reads. */
function* outputs(draft: Draft, start: Part): Iterable<Mend> {
  const statement = [start, ...around(start)].findLast(
    (part) => isStatement(part) && enclosing(part, 'function') === enclosing(start, 'function'),
  );
  if (!statement || isJump(statement)) return;
  for (const { name, uses } of draft.numbersAt(statement)) {
    if (uses.length === 0 || !uses.every(isTarget)) continue;
    const after = fill(draft.spelling.print, name) + draft.spelling.end;
    const changes = [insertAfter(draft, statement, [after])];
    yield { slip: 'missing-output', cost: 1.2, changes, at: start.start, before: '', after };
  }
}

/** A row or a board that is built piece by piece, and then dropped. */
function* unkeptValues(draft: Draft, { name, uses, holder, scope, declared }: Variable): Iterable<Mend> {
  const { append } = draft.spelling;
  const isFilling = (use: Part): boolean =>
    isTarget(use) ||
    /^[\w.]+\.(?:append|push|push_back|add)\(/.test(draft.code.slice(use.start, use.end + 12));
  const block = statementOf(holder)?.parent;
  if (!append || !block || !scope.parent || uses.length === 0 || !uses.every(isFilling)) return;
  const value = declared.includes('StringBu') ? `${name}.toString()` : name;
  const lists = draft.variables
    .visibleAt(holder)
    .filter((other) => other.name !== name && /\[\]$|List|vector/.test(other.declared));
  for (const [index, list] of lists.slice(0, 2).entries())
    for (const mend of appended(
      draft,
      block,
      fill(append, list.name, value),
      'unkept-value',
      0.9 + 0.3 * index,
    ))
      yield { ...mend, before: name };
}

/** The same code for the diagonal on the other side: what moves `name` left moves it right. */
function reflected(code: string, name: string, limit: string): string {
  const other = (signs: string): string => signs.replace(/[+-]/g, (sign) => (sign === '+' ? '-' : '+'));
  const term = String.raw`(?<![\w.])${name}\b`;
  const offset = String.raw`${term}(?: ?[+-] ?\w+)?`;
  return code
    .replace(
      new RegExp(String.raw`(?<=${term} ?(?::?= ?\w+ ?)?)(?:\+\+|--|[+-])|(?:\+\+|--)(?=${term})`, 'g'),
      other,
    )
    .replace(
      new RegExp(String.raw`(?<=${offset}) ?(?:(>= ?0)|< ?${limit.replace(/\W/g, '.')})(?!\w)`, 'g'),
      (_, isLeft?: string) => (isLeft ? ` < ${limit}` : ' >= 0'),
    );
}

function* otherDiagonals(draft: Draft, statement: Part): Iterable<Mend> {
  const isRay = has(core(statement), 'loop', 'if') && within(statement).some(({ role }) => role === 'index');
  const searches = draft.functions.recursiveCalls.some((call) => contains(statement, call));
  if (!isRay || searches || !enclosing(statement, 'function')) return;
  const cell = within(statement).find(({ role }) => role === 'index');
  const board = cell && draft.variables.of(indexed(cell).base);
  // The row and the column of a test also end its loops.
  const size = limitsAt(draft, statement).find((each) => SIZE_NAME.test(each.name) || !isLocal(each));
  const bound = size?.name ?? (board && lengthOf(draft, board));
  const code = lifted(draft, statement);
  const twin = statement.parent?.parts.find(
    (other) => other.end <= statement.start && other.text === statement.text,
  );
  for (const { name } of bound && twin ? variablesIn(draft, statement) : []) {
    const turned = reflected(statement.text, name.replace(/\W/g, '\\$&'), bound ?? '');
    yield rewrite(draft, statement, turned, 'pasted-twice', 0.8);
  }
  if (!bound || code.split('\n').length > MOST_LINES) return;
  for (const { name } of variablesIn(draft, statement)) {
    const after = reflected(code, name.replace(/\W/g, '\\$&'), bound);
    if (after === code || after.replace(/[+-]/g, '') === code.replace(/[+-]/g, '')) continue;
    const changes = [insertAfter(draft, statement, [after])];
    yield {
      slip: 'missing-diagonal-test',
      cost: 1.6,
      changes,
      at: statement.start,
      before: '',
      after,
      isLarge: true,
    };
  }
}

/** `(-1, 1)` for `(-1, 0, 1)`. */
function* directions(draft: Draft, part: Part): Iterable<Mend> {
  const given = part.parts.map(({ text }) => text);
  const last = part.parts.at(-1);
  if (part.role || !last || given.length !== 2 || !given.every((text) => /^(?:-1|0|1)$/.test(text))) return;
  for (const missing of ['-1', '0', '1'].filter((text) => !given.includes(text)))
    yield rewrite(draft, part, `${last.text}, ${missing}`, 'wrong-value', 1.8, last);
}

/** A search of half the first row counts each board twice, but not one that starts in the middle. */
function* middleColumns(draft: Draft, two: Part): Iterable<Mend> {
  const loop = loopAround(two);
  if (two.text !== '2' || !isOperation(two.parent, /^\*$/) || !loop) return;
  const column = draft
    .numbersAt(two)
    .find(({ binding }) => binding.start < (bodiesOf(loop)[0]?.start ?? 0) && contains(loop, binding));
  const { choice, equals } = draft.spelling;
  for (const { name } of column && choice ? limitsAt(draft, two) : []) {
    const weight = fill(choice ?? '', `2 * ${column?.name ?? ''} + 1 ${equals} ${name}`, '1', '2');
    yield rewrite(draft, two, weight, 'middle-column', 1.9);
  }
}

export function* omissions(draft: Draft): Iterable<Mend> {
  for (const part of draft.parts) {
    if (part.role === 'loop') yield* steps(draft, part);
    if (part.role === 'loop') yield* stepsAfterGoingBack(draft, part);
    if (part.role === 'loop') yield* resetsAfterGoingOn(draft, part);
    if (part.role === 'if') yield* counts(draft, part);
    if (part.role === 'number') yield* middleColumns(draft, part);
    yield* directions(draft, part);
  }
  for (const variable of draft.variables.all) yield* unkeptValues(draft, variable);
  for (const call of draft.functions.openingCalls) yield* outputs(draft, call);
  for (const statement of draft.statements) yield* otherDiagonals(draft, statement);
}
