// Names that stand for nothing: misspelt, half renamed, or without their `self`.
import { edited } from '../../syntax/edits';
import {
  argumentsOf,
  around,
  calleeText,
  core,
  enclosing,
  has,
  isOperation,
  lastNameIn,
  loopHeadedBy,
  operatorOf,
  partAt,
  statementOf,
  type Part,
} from '../../syntax/parts';
import { spanOf } from '../../syntax/span';
import { depthOf, type Variable } from '../../syntax/variables';
import type { Complaint } from '../complaints';
import type { Draft } from '../draft';
import { limitsAt } from './bounds';
import { insertBefore } from './layout';
import { grouped, rewrite, together, type Mend } from './mend';
import { arityOf, parametersOf } from './names';
import { isBeside, isIndex } from './values';

/** Whether two names differ only in case, or by one letter that is added, dropped, changed or moved. */
export function isNearly(one: string, other: string): boolean {
  const [a = '', b = ''] = [one, other].map((name) => name.toLowerCase().replaceAll('_', ''));
  const shortened = (name: string): string[] => [
    name,
    ...Array.from(name, (_, at) => name.slice(0, at) + name.slice(at + 1)),
  ];
  return (
    one !== other &&
    // `diag1` and `diag2` are two things.
    one.replace(/\d$/, '#') !== other.replace(/\d$/, '#') &&
    (a === b ||
      (Math.min(a.length, b.length) > 2 && shortened(a).some((each) => shortened(b).includes(each))))
  );
}

export function mentions({ detail }: Complaint, name: string): boolean {
  return detail.split(/[^\p{L}\p{N}_]+/u).includes(lastNameIn(name));
}

const callOf = (label: Part): Part | undefined => {
  const call = enclosing(label, 'call');
  return call && calleeText(call) === label.text ? call : undefined;
};

function indexesOn(part: Part): number {
  return part.parent?.role === 'index' && part.parent.parts[0] === part ? 1 + indexesOn(part.parent) : 0;
}

function* variablesMeant(draft: Draft, name: Part): Iterable<readonly [string, number]> {
  const isBound = loopHeadedBy(name) !== undefined || has(name.parent, 'binary');
  const sum = isOperation(name.parent, /^[+-]$/) ? name.parent : undefined;
  const isNumber = isIndex(name) || sum?.parts.some((part) => draft.sortOf(part) === 'number');
  const costOf = (other: Variable): number => {
    const own = lastNameIn(other.name);
    if ((isNumber && draft.sortOfVariable(other) === 'collection') || isBeside(name, other.name))
      return Infinity;
    if (own === lastNameIn(name.text) || isNearly(own, lastNameIn(name.text))) return 0.3;
    if (indexesOn(name) > 0) return depthOf(other) === indexesOn(name) ? 0.8 : Infinity;
    // The same sum is written elsewhere with the right name.
    if (sum && draft.code.includes(edited(draft.text, [{ ...name, text: other.name }], sum))) return 0.5;
    if (other.uses.length === 0) return 0.6;
    if (isBound && limitsAt(draft, name)[0] === other) return 0.7;
    return own[0]?.toLowerCase() === name.text[0]?.toLowerCase() ? 0.9 : 1.3;
  };
  for (const other of draft.variables.visibleAt(name)) yield [other.name, costOf(other)];
  for (const truth of [draft.spelling.true, draft.spelling.false])
    if (isNearly(truth, name.text)) yield [truth, 0.2];
}

const takesSelf = ({ role, text }: Part): boolean => role === 'function' && /^[^(]*\(\s*self\b/.test(text);

function* functionsMeant(draft: Draft, label: Part, call: Part): Iterable<readonly [string, number]> {
  for (const [name, owner] of draft.functions.byName) {
    const isMethod = draft.isInterpreted && takesSelf(owner);
    if (isMethod && !around(call).some(takesSelf)) continue;
    const callee = isMethod ? `self.${name}` : name;
    const isUnused = !draft.functions.calls.some((each) => draft.functions.calledBy(each) === owner);
    const own = lastNameIn(label.text);
    if (name === own || isNearly(name, own)) yield [callee, 0.3];
    else if (arityOf(draft, owner) === argumentsOf(call).length && name !== 'main')
      yield [callee, isUnused ? 0.6 : 1];
  }
}

function* importsOf(draft: Draft, name: string): Iterable<Mend> {
  const after = draft.mending.imports
    ?.find(([names]) => names.split(' ').includes(name))?.[1]
    .replace('$1', name);
  const first = draft.parts.find(
    ({ parent, text }) => parent === draft.root && !/^(?:package|from __future__)/.test(text),
  );
  if (!after || !first || draft.code.includes(after)) return;
  const changes = [
    { ...insertBefore(draft, first, []), start: first.start, end: first.start, text: `${after}\n` },
  ];
  yield { slip: 'missing-import', cost: 0.1, changes, at: first.start, before: name, after };
}

/** An assignment to a name that nothing reads makes a new variable, and no error. */
function* silentMisspellings(draft: Draft): Iterable<Mend> {
  for (const { name, uses, binding, holder } of draft.variables.all)
    for (const other of uses.length === 0 && holder.role === 'assignment'
      ? draft.variables.visibleAt(binding)
      : [])
      if (isNearly(name, other.name))
        yield {
          ...rewrite(draft, binding, other.name, 'misspelt-name', 0.4),
          before: name,
          after: other.name,
          isEvident: true,
        };
}

/** A call that stops short is given the variables that have the names of the parameters that are left. */
function* missingArguments(draft: Draft, { line, detail }: Complaint): Iterable<Mend> {
  const isOfArguments = /positional argument|too few arguments|cannot be applied|no matching function/.test(
    detail,
  );
  for (const call of draft.functions.calls.filter(
    ({ start }) => isOfArguments && draft.lineAt(start) === line,
  )) {
    const called = draft.functions.calledBy(call);
    const given = argumentsOf(call).map(({ text }) => text);
    const left = called
      ? parametersOf(draft, called)
          .slice(given.length)
          .filter(({ initial }) => !initial)
          .map(({ name }) => name)
      : [];
    const visible = draft.variables.visibleAt(call).map(({ name }) => name);
    if (left.length === 0 || left.some((name) => !visible.includes(name) || given.includes(name))) continue;
    const text = `${calleeText(call)}(${[...given, ...left].join(', ')})`;
    yield { ...rewrite(draft, call, text, 'missing-arguments', 0.5), isComplainedOf: true, isEvident: true };
  }
}

/** A method of the library, whose right spelling the interpreter knows. */
function* misspeltMethods(draft: Draft, { detail }: Complaint): Iterable<Mend> {
  const [, before = '', after] = /attribute '(\w+)'\. Did you mean: '(\w+)'/.exec(detail) ?? [];
  if (!after || !isNearly(before, after)) return;
  const mends = [...draft.code.matchAll(new RegExp(`(?<=\\.)${before}\\b`, 'g'))].map(spanOf).map((span) => ({
    ...rewrite(draft, partAt(draft.root, span), after, 'unknown-name', 0.3, span),
    ...{ before, after, isComplainedOf: true, isEvident: true },
  }));
  yield* mends.length > 1 ? together(mends, 0.3) : mends;
}

export function* unknownNames(draft: Draft, complaints: readonly Complaint[]): Iterable<Mend> {
  for (const complaint of complaints) yield* missingArguments(draft, complaint);
  for (const complaint of complaints) yield* misspeltMethods(draft, complaint);
  yield* silentMisspellings(draft);
  const isBlamed = (part: Part): boolean =>
    complaints.some(
      (each) =>
        each.line === draft.lineAt(part.start) &&
        /declared|defined|find|attribute|unresolved|name a type|member|function/i.test(each.detail) &&
        (mentions(each, part.text) || each.detail === 'cannot find symbol'),
    );
  const strays = draft.parts.filter(
    (part) => (has(part, 'name', 'member') && !draft.variables.of(part)) || part.role === 'label',
  );
  const blamed = new Set(strays.filter(isBlamed).map(({ text }) => text));
  const words = complaints.flatMap(({ detail, line }) =>
    /declared|defined|name a type|member of/.test(detail)
      ? (detail.match(/\w+(?=['’]| is not defined)/g) ?? [])
      : detail === 'cannot find symbol'
        ? (draft.program.source.code.split('\n')[(line ?? 0) - 1]?.match(/\w+/g) ?? [])
        : [],
  );
  for (const word of new Set(words))
    for (const mend of importsOf(draft, word)) yield { ...mend, isComplainedOf: true, isEvident: true };

  for (const uses of grouped(
    strays.filter(({ text }) => blamed.has(text)),
    ({ text }) => text,
  )) {
    const first = uses.find(isBlamed);
    const call = first && callOf(first);
    // `seen == []` was meant to bring the name in.
    const test = first?.parent;
    if (
      test &&
      isOperation(test, /^==$/) &&
      test.parts[0] === first &&
      core(statementOf(test) ?? first) === test
    ) {
      const mend = rewrite(draft, test, '=', 'compares-for-assigning', 0.2, operatorOf(test));
      yield { ...mend, isComplainedOf: true, isEvident: true };
      continue;
    }
    if (!first || (!call && first.role !== 'name') || draft.functions.byName.has(call ? '' : first.text))
      continue;
    const isOfLibrary =
      /^[A-Z][a-z]/.test(first.text) &&
      first.parent?.parts[0] === first &&
      has(first.parent, 'member', 'call');
    const candidates = [...(call ? functionsMeant(draft, first, call) : variablesMeant(draft, first))];
    for (const [meant, cost] of candidates) {
      const isEvident = cost < 1 && candidates.every(([name, other]) => name === meant || other > cost);
      if (meant === first.text || cost > (isOfLibrary ? 0.3 : 2)) continue;
      const sees = (use: Part): boolean =>
        use !== first &&
        (call
          ? callOf(use) !== undefined
          : draft.variables.visibleAt(use).some(({ name }) => name === meant));
      const [one, ...others] = [first, ...uses.filter(sees)].map((use) => ({
        ...rewrite(draft, use, meant, 'unknown-name', cost),
        ...{ before: first.text, after: meant, isComplainedOf: true, isEvident },
      }));
      if (one) yield together([one, ...others], cost)[0] ?? one;
    }
  }
}
