// Edits of a text that does not build. Each costs a build of its own, so the parser sorts them out first.
import type { Edit } from '../../syntax/edits';
import { around, enclosing, has, headerOf, partAt, statementsIn, within } from '../../syntax/parts';
import type { Source } from '../../syntax/source';
import { contains, spanOf } from '../../syntax/span';
import { MODIFIERS, type Variable } from '../../syntax/variables';
import type { Complaint } from '../complaints';
import type { Draft } from '../draft';
import { declarations } from './declarations';
import { jumps } from './jumps';
import { insertBefore } from './layout';
import { fill, rewrite, together, type Mend } from './mend';
import { safetyTestsAfresh } from '../afresh/safetyTests';
import { unknownNames } from './unknownNames';
import { isTarget } from './values';

/** What may be wrong with one line of code, the likeliest first. */
const PUNCTUATION: readonly (readonly [RegExp, string])[] = [
  [/(?<=[^\s;{}:,])$/, ';'],
  [/(?<=[^\s:])$/, ':'],
  [/(?=\s*[;:{]$)|$/, ')'],
  [/\)(?=\s*[;:{]?$)/, ''],
  [/(?<=\b(?:if|elif|while)\b[^=]*[^=!<>])=(?!=)/, '=='],
  [/(?<=\bfor\s*\([^;]*),([^;,]*),/, ';$1;'],
  [/(?<=\[[^\])]*)(?=\)|\s*[;:]$|$)/, ']'],
  [/$/, '\n}'],
  [/^\s*\}$/, ''],
];

const damageOf = ({ root }: Source): number => within(root).filter(({ isBroken }) => isBroken).length;

/** The learner's lines that hold code, each as its indentation and the rest. */
const linesOfCode = (draft: Draft): RegExpExecArray[] =>
  [...draft.code.matchAll(/^([ \t]*)(.*\S)/gm)].filter(({ index }) =>
    draft.inSource({ start: index, end: index, text: '' }),
  );

function mendOf(draft: Draft, edit: Edit, cost: number): Mend {
  const [from, to] = [draft.text.lastIndexOf('\n', edit.start - 1) + 1, draft.text.indexOf('\n', edit.end)];
  const before = draft.text.slice(from, to);
  const after = draft.text.slice(from, edit.start) + edit.text + draft.text.slice(edit.end, to);
  return {
    slip: 'syntax',
    cost,
    changes: [{ ...edit, anchor: partAt(draft.root, edit) }],
    at: edit.start,
    before,
    after,
  };
}

function* punctuation(draft: Draft, line: number): Iterable<Mend> {
  const { source } = draft.program;
  const lines = [...draft.code.matchAll(/^.*\S/gm)].filter(({ index }) => draft.lineAt(index) <= line);
  // A sign that is missing is noticed on the next line.
  for (const [distance, { 0: code, index }] of lines.slice(-2).reverse().entries())
    for (const [rank, [pattern, into]] of PUNCTUATION.entries()) {
      const match = pattern.exec(code);
      if (!match || (into === ';' && !draft.spelling.end && draft.isInterpreted)) continue;
      const { start, end } = spanOf(match);
      const edit = { start: index + start, end: index + end, text: fill(into, ...match.slice(1)) };
      const own = draft.inSource(edit);
      const left = own ? damageOf(source.edit([own])) : Infinity;
      if (left < damageOf(source))
        yield mendOf(draft, edit, 0.2 + Math.min(0.5, left / 10) + (rank + distance) / 50);
    }
}

/** Every use of a form that another language, or an older one, has. */
export function* foreignForms(draft: Draft): Iterable<Mend> {
  for (const [pattern, into] of draft.mending.foreign ?? []) {
    const mends = [...draft.code.matchAll(pattern)].map((match) => {
      const pieces = match.indices?.slice(1).map((span) => draft.text.slice(...span)) ?? [];
      return mendOf(draft, { ...spanOf(match), text: fill(into, ...pieces) }, 0.1);
    });
    yield* mends.length > 1 ? together(mends, 0.1) : mends;
  }
}

/** A heading such as `Time: O(n!)`, a sentence, a row of a board, words in another script, or another language's comment. */
const PROSE =
  /^\s*(?:\p{Lu}\p{L}*(?: \p{L}+)* ?[:-] ?\S|\p{Lu}\p{L}*(?: [\p{L},]+){3}|(?!\p{ASCII})\p{L}+ |[\dQ.*_-]+(?: +[\dQ.*_-]+){3,}$|##|# [^a-z]|\/\/|```)/u;

const OPENS_A_PROGRAM =
  /^\s*(?:#include|(?:import|from|using|package|public|class|def|var|const|function) )/m;

/** Notes or sample output that are not marked as a comment. Whatever stands before or after the program is such. */
function* notes(draft: Draft, line: number): Iterable<Mend> {
  const { source } = draft.program;
  const lastLine = draft.isInterpreted ? Infinity : source.lineAt(source.code.lastIndexOf('}'));
  const lines = [...draft.code.matchAll(/^.*\S/gm)].filter(
    ({ index }) =>
      draft.lineAt(index) > Math.min(line - 1, lastLine) &&
      draft.inSource({ start: index, end: index, text: '' }),
  );
  const opening = source.code.search(OPENS_A_PROGRAM);
  const isHeading =
    opening > 0 && !/[;{:]$/m.test(source.code.slice(0, opening).replace(/^[\p{L} ]+:$/gmu, ''));
  const firstLine = isHeading ? source.lineAt(opening + source.code.slice(opening).search(/\S/)) : 0;
  const isInProgram = (offset: number): boolean =>
    firstLine <= draft.lineAt(offset) && draft.lineAt(offset) <= lastLine;
  const end = lines.findIndex(({ 0: code, index }) => isInProgram(index) && !PROSE.test(code));
  const mends = lines.slice(0, end < 0 ? undefined : end).map(({ 0: code, index }): Mend => {
    const start = index + code.search(/\S/);
    const mend = mendOf(draft, { start, end: start, text: `${draft.spelling.comment} ` }, 0.15);
    return { ...mend, slip: 'not-code' };
  });
  yield* mends.length > 1 ? together(mends, 0.15) : mends;
}

/** A block that its indentation ends, and no brace does. */
function* unclosedBlocks(draft: Draft): Iterable<Mend> {
  const { code } = draft.program.source;
  if (code.split('{').length <= code.split('}').length) return;
  const lines = linesOfCode(draft);
  for (const [place, { 1: indent = '', 2: head = '' }] of lines.entries()) {
    const next = lines.findIndex((line, index) => index > place && (line[1]?.length ?? 0) <= indent.length);
    const last = lines.at(next < 0 ? -1 : next - 1);
    const isClosed = next === place + 1 || lines[next]?.[0].startsWith(`${indent}}`);
    if (!head.endsWith('{') || isClosed || !last) continue;
    const end = draft.text.indexOf('\n', last.index);
    const mend = mendOf(draft, { start: end, end, text: `\n${indent}}` }, 0.15);
    yield { ...mend, slip: 'unclosed-block', before: head };
  }
}

/** A heading with nothing indented under it. Its body may be one statement, or all that follow at its own level. */
function* unindentedBodies(draft: Draft, line: number): Iterable<Mend> {
  const lines = linesOfCode(draft);
  const place = lines.findIndex(({ index }) => draft.lineAt(index) >= line);
  const [[, indent = '', head = ''] = [], first] = [lines[place - 1], lines[place]];
  if (!first || first[1] !== indent) return;
  const unit = lines.find((each) => each[1])?.[1] ?? '    ';
  const endOf = (isOutside: (level: number) => boolean): number =>
    lines.findIndex((each, index) => index > place && isOutside(each[1]?.length ?? 0));
  for (const end of new Set([
    endOf((level) => level <= indent.length),
    endOf((level) => level < indent.length),
  ])) {
    const body = lines.slice(place, end < 0 ? undefined : end);
    const changes = body.flatMap(
      ({ index }) => mendOf(draft, { start: index, end: index, text: unit }, 0).changes,
    );
    yield {
      slip: 'belongs-inside',
      cost: 0.3,
      changes,
      at: first.index,
      before: first[2] ?? '',
      after: head,
    };
  }
}

/** A line that is indented like no block around it. It may have strayed alone, or with those that follow it. */
function* strayIndents(draft: Draft, line: number): Iterable<Mend> {
  const lines = linesOfCode(draft);
  const place = lines.findIndex(({ index }) => draft.lineAt(index) >= line);
  const [stray, own = ''] = [lines[place], lines[place]?.[1]];
  if (!stray) return;
  const levels: string[] = [];
  for (const [, indent = ''] of lines.slice(0, place).reverse())
    if (levels.every(({ length }) => indent.length < length)) levels.push(indent);
  const after = lines.findIndex((each, index) => index > place && !each[1]?.startsWith(own));
  const runs = [lines.slice(place, after < 0 ? undefined : after), [stray]];
  const away = ({ length }: string): number => Math.abs(length - own.length);
  for (const [rank, level] of levels
    .sort((a, b) => away(a) - away(b))
    .slice(0, 2)
    .entries())
    for (const run of level === own ? [] : runs) {
      const changes = run.flatMap(
        ({ index }) => mendOf(draft, { start: index, end: index + own.length, text: level }, 0).changes,
      );
      yield {
        slip: 'stray-indent',
        cost: 0.3 + rank / 10,
        changes,
        at: stray.index,
        before: stray[2] ?? '',
        after: '',
      };
    }
}

/** A number or a builder that is used as if it had been declared. */
function* missingDeclarations(draft: Draft, line: number): Iterable<Mend> {
  const strays = draft.withRole('name').filter((name) => !draft.variables.of(name));
  const onLine = strays.find(({ start }) => draft.lineAt(start) === line);
  const owner = onLine && enclosing(onLine, 'function');
  if (!onLine || !owner || draft.isInterpreted) return;
  const name = onLine.text.replace(/\..*/, '');
  const uses = strays.filter((use) => contains(owner, use) && use.text.replace(/\..*/, '') === name);
  const block = around(onLine).find(
    (outer) => outer.role === 'block' && uses.every((use) => contains(outer, use)),
  );
  const first = block && statementsIn(block).find((each) => uses.some((use) => contains(each, use)));
  if (!first) return;
  const isBuilder =
    new RegExp(`\\b${name}\\.append\\(`).test(owner.text) && owner.text.includes(`${name}.toString()`);
  const isSet =
    uses[0] &&
    isTarget(uses[0]) &&
    has(uses[0].parent, 'assignment') &&
    draft.sortOf(uses[0].parent?.parts[1] ?? first) === 'number';
  if (!isBuilder && !isSet) return;
  const after =
    (isBuilder ? `StringBuilder ${name} = new StringBuilder()` : fill(draft.spelling.variable, name, '0')) +
    draft.spelling.end;
  const changes = [insertBefore(draft, first, [after])];
  yield { slip: 'missing-declaration', cost: 0.35, changes, at: onLine.start, before: name, after };
}

/** A bare `return` in a function that has a result. */
function* missingResults(draft: Draft, line: number): Iterable<Mend> {
  for (const jump of draft.withRole('return')) {
    const owner = enclosing(jump, 'function');
    if (!owner || jump.parts.length > 0 || draft.lineAt(jump.start) !== line) continue;
    const heading = ` ${headerOf(owner).replace(/\(.*/s, '').replace(/\s+/g, ' ')}`;
    const isOfItsType = ({ declared, name }: Variable): boolean =>
      heading.includes(` ${declared.replace(MODIFIERS, '').split(new RegExp(`\\s*\\b${name}\\b`))[0]} `);
    const names = draft.variables
      .visibleAt(jump)
      .filter(isOfItsType)
      .map(({ name }) => name);
    const values = draft.resultOf(owner) === 'truth' ? [draft.spelling.true, draft.spelling.false] : names;
    for (const value of values)
      yield {
        ...rewrite(draft, jump, jump.text.replace('return', `return ${value}`), 'wrong-value', 0.3),
        isEvident: values.length === 1,
      };
  }
}

/** A variable of the file with a name that `using namespace std` brings in too. */
function* clashingNames(draft: Draft, detail: string): Iterable<Mend> {
  const name = /(\w+)['’] is ambiguous/.exec(detail)?.[1];
  const variable = draft.variables.all.find((each) => each.name === name);
  if (!variable) return;
  const after = `my_${variable.name}`;
  const uses = [variable.binding, ...variable.uses].map((use) =>
    rewrite(draft, use, after, 'name-clash', 0.1),
  );
  for (const mend of together(uses, 0.1)) yield { ...mend, before: variable.name, after };
}

export function buildMends(draft: Draft, complaints: readonly Complaint[]): Mend[] {
  const [{ line, detail } = { detail: '' }] = complaints;
  if (line === undefined) return [];
  const isOnLine = ({ changes }: Mend): boolean => changes.some(({ start }) => draft.lineAt(start) === line);
  const lacksResult = ({ slip, at }: Mend): boolean =>
    slip === 'missing-return' && Math.abs(draft.lineAt(at) - line) < 3;
  return [
    ...[...foreignForms(draft)].filter(isOnLine),
    ...notes(draft, line),
    ...unclosedBlocks(draft),
    ...(detail.includes('expected an indented block') ? unindentedBodies(draft, line) : []),
    ...(/unexpected indent|unindent does not|use of tabs/.test(detail) ? strayIndents(draft, line) : []),
    ...missingResults(draft, line),
    ...(/cannot find symbol|declared/.test(detail) ? missingDeclarations(draft, line) : []),
    ...clashingNames(draft, detail),
    ...(/cannot find symbol|declared|implicit/.test(detail)
      ? safetyTestsAfresh(draft).filter(({ at }) => draft.lineAt(at) === line)
      : []),
    ...punctuation(draft, line),
    ...[...unknownNames(draft, complaints.slice(0, 1))].filter(({ isComplainedOf }) => isComplainedOf),
    ...[...declarations(draft, complaints)]
      .filter((mend) => isOnLine(mend) && /^(?:shared-loop|wrong-name)/.test(mend.slip))
      .map((mend): Mend => ({ ...mend, slip: 'syntax', cost: 0.25 })),
    ...(/missing return/.test(detail) ? [...jumps(draft, complaints)].filter(lacksResult) : []),
  ]
    .filter(({ changes }) => changes.every((change) => draft.inSource(change)))
    .sort((a, b) => a.cost - b.cost);
}
