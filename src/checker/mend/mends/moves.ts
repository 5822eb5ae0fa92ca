import type { Slip } from '../../report/findings/repairs';
import type { Draft } from '../draft';
import {
  bodiesOf,
  core,
  enclosing,
  has,
  isDefinition,
  isJump,
  loopAround,
  statementOf,
  statementsIn,
  within,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { isFinalResult } from './jumps';
import { headOf, indentAt, insertAfter, insertBefore, lifted, removal, startsLine } from './layout';
import { rewrite, type Change, type Mend } from './mend';

const MOST_MOVED = 3;
const FARTHEST = 5;

type Side = 'before' | 'after';

const siblingsOf = ({ parent }: Part): Part[] =>
  parent && (parent.role === 'block' || !parent.parent) ? statementsIn(parent) : [];
const summary = (statement: Part): string =>
  has(core(statement), 'if', 'loop') ? headOf(core(statement)) : statement.text;

/** The loop or `if` whose body holds a statement. */
function controlOf({ parent }: Part): Part | undefined {
  const control = parent?.role === 'block' ? parent.parent : parent;
  return has(control, 'if', 'loop') ? control : undefined;
}

/** Whether the statements still compile in the new place, as far as names and jumps can tell. */
function canGo(draft: Draft, moved: readonly Part[], side: Side, beside: Part): boolean {
  if (moved.some((each) => isDefinition(each) || isFinalResult(draft, each))) return false;
  if (side === 'after' && (isJump(beside) || isFinalResult(draft, beside))) return false;
  if (
    moved.some(isJump) &&
    (side === 'before' || (!draft.isInterpreted && siblingsOf(beside).at(-1) !== beside))
  )
    return false;
  const inside = moved.flatMap(within);
  const isStranded = (part: Part): boolean =>
    has(part, 'break', 'continue') && !loopAround(beside) && !inside.includes(loopAround(part) ?? beside);
  if (inside.some(isStranded)) return false;
  const offset = side === 'before' ? beside.start : beside.end;
  // A local function cannot be called above its declaration.
  const callees = inside.flatMap((part) =>
    part.role === 'call' ? (draft.functions.calledBy(part) ?? []) : [],
  );
  if (callees.some((callee) => enclosing(callee, 'function') && callee.start >= offset)) return false;
  return inside.every((part) => {
    const variable = draft.variables.of(part);
    if (!variable) return true;
    if (inside.includes(variable.binding)) {
      const isInReach = (use: Part): boolean =>
        inside.includes(use) || (use.start >= offset && contains(beside.parent ?? beside, use));
      const isTaken = draft.variables
        .visibleAt(beside)
        .some((other) => other !== variable && other.name === variable.name);
      return draft.isInterpreted || (!isTaken && variable.uses.every(isInReach));
    }
    const isInScope = contains(variable.scope, beside) && variable.scope !== core(beside);
    return (
      isInScope && (draft.isInterpreted || variable.scope.role === 'class' || variable.binding.start < offset)
    );
  });
}

function move(
  draft: Draft,
  moved: readonly Part[],
  side: Side,
  beside: Part | undefined,
  slip: Slip,
  cost: number,
  other: Part,
): Mend[] {
  const [first] = moved;
  if (!first || !beside || !canGo(draft, moved, side, beside)) return [];
  const insertion = (side === 'before' ? insertBefore : insertAfter)(
    draft,
    beside,
    moved.map((each) => lifted(draft, each)),
  );
  const changes = [...moved.map((each) => removal(draft, each)), insertion];
  const words = [summary(first), summary(other)];
  const [before = '', after = ''] = slip === 'wrong-order' && side === 'after' ? words.reverse() : words;
  return [{ slip, cost: cost + 0.15 * (moved.length - 1), changes, at: first.start, before, after }];
}

/** Runs of one to three statements that start with this one. */
function runsFrom(statement: Part): Part[][] {
  const rest = siblingsOf(statement).filter(({ start }) => start >= statement.start);
  return rest.slice(0, MOST_MOVED).map((_, index) => rest.slice(0, index + 1));
}

function* movesOut(draft: Draft, run: readonly Part[], first: Part): Iterable<Mend> {
  const [siblings, control] = [siblingsOf(first), controlOf(first)];
  const outer = control && statementOf(control);
  if (!control || !outer || run.length === siblings.length) return;
  const isLast = run.at(-1) === siblings.at(-1);
  // Nothing after a jump in the same block can ever run.
  if (isLast && isJump(siblings[siblings.indexOf(first) - 1]))
    for (const mend of move(draft, run, 'after', outer, 'belongs-outside', 0.6, control))
      yield { ...mend, isEvident: true };
  if (isLast || run.length === 1)
    yield* move(draft, run, 'after', outer, 'belongs-outside', isLast ? 1 : 2.4, control);
  if (first === siblings[0]) yield* move(draft, run, 'before', outer, 'belongs-outside', 1.7, control);
  const farther = controlOf(outer);
  if (isLast && farther)
    yield* move(draft, run, 'after', statementOf(farther), 'belongs-outside', 1.9, farther);
}

function* movesInto(draft: Draft, run: readonly Part[], control: Part, cost: number): Iterable<Mend> {
  for (const body of has(control, 'if', 'loop') ? bodiesOf(control) : []) {
    if (body.role === 'if') yield* movesInto(draft, run, body, cost + 0.2);
    if (body.role !== 'block') continue;
    const last = statementsIn(body).at(-1);
    yield* move(draft, run, isJump(last) ? 'before' : 'after', last, 'belongs-inside', cost, control);
    if (last) yield* movesInto(draft, run, core(last), cost + 0.3);
  }
}

/** The braces that were left out around the statements under an `if` or a loop. */
function* braces(draft: Draft, run: readonly Part[], previous: Part): Iterable<Mend> {
  const [first, last] = [run[0], run.at(-1)];
  for (let control = core(previous); has(control, 'if', 'loop');) {
    const body = bodiesOf(control).at(-1);
    if (!first?.parent || !last || !body || body.role === 'block' || !canGo(draft, run, 'after', body))
      return;
    const start = draft.code.slice(0, body.start).trimEnd().length;
    const closing = startsLine(draft, last) ? `\n${indentAt(draft, control.start)}}` : ' }';
    const changes: Change[] = [
      { anchor: first.parent, start, end: start, text: ' {' },
      { anchor: first.parent, start: last.end, end: last.end, text: closing },
    ];
    const isIndented = indentAt(draft, last.start) !== indentAt(draft, control.start);
    yield {
      slip: 'belongs-inside',
      cost: isIndented ? 0.7 : 1.5,
      changes,
      at: first.start,
      before: summary(first),
      after: headOf(control),
    };
    control = core(body);
  }
}

function* reorderings(draft: Draft, run: readonly Part[], first: Part): Iterable<Mend> {
  const siblings = siblingsOf(first);
  const index = siblings.indexOf(first);
  const searches = (part: Part): boolean => draft.functions.calls.some((call) => contains(part, call));
  for (const [place, other] of siblings.entries()) {
    const distance = place < index ? index - place : place - index - run.length + 1;
    // Order seldom matters between plain assignments.
    const matters =
      searches(other) || run.some(searches) || [first, other].some((each) => has(core(each), 'if', 'loop'));
    if (distance < 1 || distance > FARTHEST || (!matters && (distance > 1 || run.length > 1))) continue;
    if (isDefinition(other)) continue;
    const cost = (matters ? 1.6 : 2.6) + 0.1 * distance + (run.some(searches) ? 0.3 : 0);
    yield* move(draft, run, place < index ? 'before' : 'after', other, 'wrong-order', cost, other);
  }
}

function* removals(draft: Draft, statement: Part): Iterable<Mend> {
  const action = core(statement);
  const [body, otherwise] = has(action, 'if', 'loop') ? bodiesOf(action) : [];
  const needless = (changes: Change[], gone: Part, cost: number): Mend => ({
    slip: 'needless-statement',
    cost,
    changes,
    at: gone.start,
    before: summary(gone),
    after: '',
  });
  if (isFinalResult(draft, statement) || action.role === 'declaration' || isDefinition(action)) return;
  if (siblingsOf(statement).length > 1)
    yield needless([removal(draft, statement)], statement, isJump(statement) ? 1.2 : 2);

  const [only, more] = otherwise ? statementsIn(otherwise) : [];
  if (body && otherwise && only && !more && otherwise.role !== 'if') {
    const dropped = { anchor: statement, start: body.end, end: otherwise.end, text: '' };
    yield needless([dropped], only, isJump(only) ? 1.3 : 2.3);
    const loop = controlOf(statement);
    const outer = loop?.role === 'loop' ? statementOf(loop) : undefined;
    if (loop && outer && canGo(draft, [only], 'after', outer)) {
      const changes = [dropped, insertAfter(draft, outer, [lifted(draft, only)])];
      yield {
        slip: 'belongs-outside',
        cost: 1.1,
        changes,
        at: only.start,
        before: summary(only),
        after: headOf(loop),
      };
    }
  }
  if (body && action.role === 'if' && !otherwise && !statementsIn(body).some(isJump)) {
    const kept = statementsIn(body)
      .map((each) => lifted(draft, each))
      .join('\n');
    const unwrapped = rewrite(
      draft,
      statement,
      kept.replaceAll('\n', `\n${indentAt(draft, statement.start)}`),
      'needless-statement',
      2.7,
    );
    yield { ...unwrapped, before: headOf(action) };
  }
}

/** An `else if` whose test may hold together with the first. */
function* chainedTests(draft: Draft, statement: Part): Iterable<Mend> {
  const [body, otherwise] = core(statement).role === 'if' ? bodiesOf(core(statement)) : [];
  const word =
    body &&
    otherwise?.role === 'if' &&
    /\belse\s+if\b|\belif\b/.exec(draft.code.slice(body.end, otherwise.end));
  if (!word || statementsIn(body).some(isJump)) return;
  const span = { start: body.end + word.index, end: body.end + word.index + word[0].length };
  yield { ...rewrite(draft, statement, 'if', 'needless-else', 1.2, span), before: word[0], after: 'if' };
}

function* straySemicolons(draft: Draft, statement: Part): Iterable<Mend> {
  const { parent, end } = statement;
  const isEmpty = has(statement, 'if', 'loop') && bodiesOf(statement).every(({ text }) => text === ';');
  if (!parent || !isEmpty || !/\)\s*;$/.test(statement.text)) return;
  const changes = [{ anchor: parent, start: end - 1, end, text: '' }];
  yield {
    slip: 'stray-semicolon',
    isEvident: true,
    cost: 0.5,
    changes,
    at: end - 1,
    before: statement.text.slice(0, -1),
    after: '',
  };
}

/** The call that starts a script, indented into the end of the function that it calls. */
function* swallowedCalls(draft: Draft): Iterable<Mend> {
  for (const call of draft.isInterpreted ? draft.functions.recursiveCalls : []) {
    const [owner, statement] = [draft.functions.calledBy(call), statementOf(call)];
    const isOpened = draft.functions.openingCalls.some((each) => draft.functions.calledBy(each) === owner);
    if (!owner || !statement || isOpened || statement.end !== owner.end || owner.parent !== draft.root)
      continue;
    const changes = [{ ...removal(draft, statement), text: `\n${statement.text}` }];
    yield {
      slip: 'belongs-outside',
      cost: 0.8,
      changes,
      at: call.start,
      before: statement.text,
      after: headOf(owner),
    };
  }
}

export function* moves(draft: Draft): Iterable<Mend> {
  yield* swallowedCalls(draft);
  for (const statement of draft.statements) {
    yield* removals(draft, statement);
    yield* straySemicolons(draft, statement);
    yield* chainedTests(draft, statement);
    const siblings = siblingsOf(statement);
    const [previous, next] = [-1, 1].map((step) => siblings[siblings.indexOf(statement) + step]);
    for (const run of runsFrom(statement)) {
      yield* movesOut(draft, run, statement);
      yield* reorderings(draft, run, statement);
      if (previous) yield* movesInto(draft, run, core(previous), 1.3);
      if (previous) yield* braces(draft, run, previous);
    }
    const [body] = next && has(core(next), 'if', 'loop') ? bodiesOf(core(next)) : [];
    if (next && body?.role === 'block')
      yield* move(draft, [statement], 'before', statementsIn(body)[0], 'belongs-inside', 1.5, next);
  }
}
