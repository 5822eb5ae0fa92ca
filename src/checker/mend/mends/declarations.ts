import { trimmed } from '../../syntax/edits';
import {
  bodiesOf,
  enclosing,
  loopAround,
  operatorOf,
  partAt,
  statementsIn,
  within,
  type Part,
} from '../../syntax/parts';
import { contains, spanOf } from '../../syntax/span';
import { depthOf, isDeclaredOuter, isLocal, type Variable } from '../../syntax/variables';
import type { Complaint } from '../complaints';
import type { Draft } from '../draft';
import { insertBefore, removal } from './layout';
import { fill, grouped, rewrite, together, type Mend } from './mend';
import { mentions } from './unknownNames';
import { isTarget } from './values';

function hiddenBy(draft: Draft, { name, scope }: Variable): Variable | undefined {
  return draft.variables.all.findLast(
    (other) => other.name === name && other.scope !== scope && contains(other.scope, scope),
  );
}

function* firstValues(draft: Draft, variable: Variable): Iterable<Mend> {
  const { binding, holder, initial, name } = variable;
  if (initial || holder.role !== 'declaration' || !draft.spelling.end) return;
  const sort = draft.sortOfVariable(variable);
  if (sort === 'collection' || (!isLocal(variable) && !draft.isInterpreted)) return;
  const firstUse = variable.uses[0];
  if (
    !draft.isInterpreted &&
    firstUse &&
    isTarget(firstUse) &&
    !/^(?:\+\+|--|[^=]=)/.test(operatorOf(firstUse.parent ?? firstUse).text)
  )
    return;
  for (const value of sort === 'truth' ? [draft.spelling.true, draft.spelling.false] : ['0', '1'])
    yield {
      ...rewrite(draft, binding, `${name} = ${value}`, 'no-first-value', value === '1' ? 1.2 : 0.5),
      before: name,
      after: `${name} = ${value}`,
    };
}

/** `int n = read()` in `main`, where `n` is also a field. */
function* shadows(draft: Draft, variable: Variable): Iterable<Mend> {
  const { holder, initial, name, binding } = variable;
  if (holder.role !== 'declaration' || !hiddenBy(draft, variable) || holder.parent?.role !== 'block') return;
  const outer = hiddenBy(draft, variable);
  // The outer one is read but never given a value, or the inner one is a count that nothing adds to.
  const isEvident =
    (!outer?.initial && outer?.uses.some((use) => !isTarget(use)) === true && !outer.uses.some(isTarget)) ||
    (initial?.text === '0' && !variable.uses.some(isTarget));
  const shadowed = (mend: Mend): Mend => ({
    ...mend,
    ...(isEvident && { isEvident }),
    before: holder.text,
    at: holder.start,
    isWorthABuild: true,
  });
  const fellows = draft.variables.all.filter((other) => other.holder === holder);
  if (fellows.length > 1) {
    const isLast = fellows.at(-1) === variable;
    const gap = isLast
      ? /,\s*$/.exec(draft.text.slice(holder.start, binding.start))
      : /^\s*,\s*/.exec(draft.text.slice(binding.end, holder.end));
    const span = isLast
      ? { start: binding.start - (gap?.[0].length ?? 0), end: binding.end }
      : { start: binding.start, end: binding.end + (gap?.[0].length ?? 0) };
    if (gap && !initial) yield shadowed(rewrite(draft, holder, '', 'shadowed', 0.7, span));
  } else if (!initial) {
    yield {
      slip: 'shadowed',
      cost: 0.7,
      changes: [removal(draft, holder)],
      at: holder.start,
      before: holder.text,
      after: '',
    };
  } else if (initial.role !== 'arguments' && !initial.text.startsWith('{')) {
    yield shadowed(
      rewrite(draft, holder, `${name} = `, 'shadowed', 0.7, { start: holder.start, end: initial.start }),
    );
  }
}

/** A function that assigns to an outer variable without saying so. */
function* outerVariables(draft: Draft, owner: Part, complaints: readonly Complaint[]): Iterable<Mend> {
  const { outerVariable } = draft.spelling;
  const [body] = bodiesOf(owner);
  const first = body?.role === 'block' && statementsIn(body).find(({ text }) => !/^["']/.test(text));
  if (!outerVariable || !first) return;
  const assigned = within(body).filter(
    (part) => part.role === 'name' && isTarget(part) && enclosing(part, 'function') === owner,
  );
  const wanted = [...new Set(assigned.map(({ text }) => text))].flatMap((name) => {
    const outer = draft.variables.all.findLast(
      (other) => other.name === name && other.scope !== owner && contains(other.scope, owner),
    );
    const isNeededElsewhere = draft
      .withRole('name')
      .some((use) => use.text === name && !draft.variables.of(use));
    if (name.includes('.') || isDeclaredOuter(name, owner) || (!outer && !isNeededElsewhere)) return [];
    return [{ name, keyword: outer && isLocal(outer) ? outerVariable.ofFunction : outerVariable.ofFile }];
  });
  for (const group of [...wanted.map((one) => [one]), ...grouped(wanted, ({ keyword }) => keyword)]) {
    const before = group.map(({ name }) => name).join(', ');
    const after = `${group[0]?.keyword ?? ''} ${before}`;
    const isComplainedOf = group.every(({ name }) =>
      complaints.some(
        (each) => mentions(each, name) && assigned.some(({ start }) => draft.lineAt(start) === each.line),
      ),
    );
    yield {
      ...(isComplainedOf && { isComplainedOf, isEvident: true }),
      slip: 'not-global',
      cost: 0.5 + 0.1 * group.length,
      changes: [insertBefore(draft, first, [after])],
      at: owner.start,
      before,
      after,
    };
  }
}

/** Where variables belong to functions, a loop inside another can take over its variable. */
function* reusedLoopVariables(draft: Draft, loop: Part): Iterable<Mend> {
  const [name] = loop.parts;
  const variable = name && draft.variables.of(name);
  if (!variable || name.field !== 'left' || variable.binding === name || !draft.scoping.scopesAreFunctions)
    return;
  const fresh =
    ['k', 'm', 'other'].find((word) => !new RegExp(`\\b${word}\\b`).test(draft.code)) ?? `${name.text}2`;
  const uses = variable.uses.filter(
    (use) => contains(loop, use) && (use === name || bodiesOf(loop).some((body) => contains(body, use))),
  );
  const after = `for ${fresh} in`;
  yield* together(
    uses.map((use) => ({ ...rewrite(draft, use, fresh, 'shared-loop-variable', 1), after })),
    1.2,
  );
}

function* copies(draft: Draft, name: Part): Iterable<Mend> {
  const variable = draft.variables.of(name);
  const isHandedOn =
    name.parent?.role === 'arguments' ||
    draft.variables.all.some(({ initial }) => initial === name) ||
    (name.parent?.role === 'assignment' && !isTarget(name));
  if (
    !variable ||
    !isHandedOn ||
    !(
      draft.mayBe(name, 'collection') ||
      draft.variables.all.some(
        (each) => each.initial === name && each.uses.some(({ parent }) => parent?.role === 'member'),
      )
    ) ||
    /^(?:len|range|print|enumerate)\(/.test(name.parent?.parent?.text ?? '')
  )
    return;
  // A loop that does nothing but add one list again and again.
  const loop = loopAround(name);
  const isSameRow =
    loop !== undefined &&
    !contains(loop, variable.binding) &&
    bodiesOf(loop).flatMap(statementsIn).length === 1 &&
    /\.(?:append|push)\(\w+\)/.test(name.parent?.parent?.text ?? '') &&
    !enclosing(name, 'if');
  // A second name for a list, through which each turn of a loop adds to it.
  const alias = draft.variables.all.find(({ initial }) => initial === name);
  const isAlias =
    loop &&
    alias &&
    !contains(loop, variable.binding) &&
    new RegExp(`\\b${alias.name}\\.(?:append|push|add)\\(`).test(loop.text);
  for (const [index, { of, copy }] of draft.spelling.copies.entries())
    if (!of || of.test(variable.declared))
      yield isSameRow && index === 0
        ? { ...rewrite(draft, name, fill(copy, name.text), 'shared-rows', 0.8), isEvident: true }
        : {
            ...rewrite(draft, name, fill(copy, name.text), 'missing-copy', 1.1 + 0.1 * index),
            ...(isAlias && index === 0 && { isEvident: true }),
          };
}

/** A plain copy of a grid still shares its rows. */
function isGrid(draft: Draft, name?: string): boolean {
  return draft.variables.all.some((each) => each.name === name && depthOf(each) > 1);
}

function* idioms(draft: Draft): Iterable<Mend> {
  const { uncommented } = draft;
  for (const { slip, pattern, into, isEvident } of draft.mending.idioms) {
    const found = [...uncommented.matchAll(pattern)].map((match): Mend => {
      const after = fill(into, ...match.slice(1));
      const edit = trimmed({ ...spanOf(match), text: after }, draft.text);
      const changes = [{ ...edit, anchor: partAt(draft.root, spanOf(match)) }];
      const cost = /^(?:wrong|off-by|unjoined)/.test(slip) ? 1.6 : 1;
      return {
        slip,
        cost,
        changes,
        at: edit.start,
        before: match[0].trim(),
        after: after.trim(),
        ...((isEvident ?? (slip === 'missing-copy' && isGrid(draft, match[1] ?? match[2]))) && {
          isEvident: true,
        }),
        isWorthABuild: true,
      };
    });
    // What the text shows to be a slip is one wherever it stands.
    if (!isEvident || found.length === 1) yield* found;
    yield* together(found, isEvident ? 1 : 1.9);
  }
}

export function* declarations(draft: Draft, complaints: readonly Complaint[]): Iterable<Mend> {
  const { all } = draft.variables;
  const shadowing = all.flatMap((variable) => [...shadows(draft, variable)]);
  yield* shadowing;
  yield* together(shadowing, 0.9);
  for (const variable of all) yield* firstValues(draft, variable);
  for (const owner of draft.withRole('function')) yield* outerVariables(draft, owner, complaints);
  for (const name of draft.withRole('name')) yield* copies(draft, name);
  for (const loop of draft.withRole('loop')) yield* reusedLoopVariables(draft, loop);
  yield* idioms(draft);
}
