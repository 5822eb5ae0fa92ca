// Writes the body of the search afresh, from a goal, a loop over the columns and one turn of that loop.
import { bodiesOf, calleeOf, core, isDefinition, statementsIn, type Part } from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { isLocal, type Variable } from '../../syntax/variables';
import type { Draft } from '../draft';
import { blockOf, headOf, lifted } from '../mends/layout';
import { fill, type Mend } from '../mends/mend';
import { parametersOf } from '../mends/names';
import type { Repair } from '../repair';
import { countingOf, unusedName, wordsIn } from './counting';
import type { Frame } from './frames';
import { goalsOf } from './goals';
import { costOfLines, gistOf, relaid } from './relaid';
import { startsOf } from './starts';
import { turnsOf } from './turns';

interface Sweep {
  readonly column: string;
  readonly end: string;
  readonly around: (turn: readonly string[]) => string[];
}

const statementsOf = (search: Part): Part[] =>
  bodiesOf(search)
    .filter(({ role }) => role === 'block')
    .flatMap(statementsIn)
    .filter(({ text }) => !/^["']/.test(text));

/** The loop over the columns, in the learner's own words where those are right. */
function sweepFor(draft: Draft, { search, sweep, first, size, level }: Frame): Sweep {
  const end = first === '1' ? `${size} + 1` : size;
  const own = sweep && countingOf(sweep);
  const parameters = parametersOf(draft, search).map(({ name }) => name);
  const isOwn = own?.counter && ![...parameters, ...wordsIn(level)].includes(own.counter);
  const column = isOwn ? own.counter : unusedName(draft.code, 'col', 'column');
  const usual = fill(draft.spelling.loop ?? '', column, first, end);
  // A counter that all the calls share is lost in the next one.
  const isShared = !draft.variables.all.some(({ name, scope }) => name === column && contains(search, scope));
  if (!sweep || !isOwn || isShared || gistOf(own.end ?? '') !== gistOf(end))
    return { column, end, around: (turn) => [blockOf(draft, usual, turn)] };
  const step = bodiesOf(sweep).flatMap(statementsIn).at(-1)?.text ?? '';
  const start = statementsOf(search).find(({ text }) => gistOf(text).endsWith(`${column}=${first}`));
  if (
    own.first === undefined &&
    start &&
    /^\w+(?:\+\+|\+=1)$/.test(gistOf(step)) &&
    !sweep.text.includes('continue')
  )
    return { column, end, around: (turn) => [start.text, blockOf(draft, headOf(sweep), [...turn, step])] };
  return {
    column,
    end,
    around: (turn) => [blockOf(draft, own.first === first ? headOf(sweep) : usual, turn)],
  };
}

/** The learner's declarations that the new lines need, and the word that lets a script change an outer counter. */
function preambleFor(draft: Draft, search: Part, lines: readonly string[]): string[] {
  const { outerVariable, variable } = draft.spelling;
  const kept: string[] = [];
  for (const statement of statementsOf(search).toReversed()) {
    const text = [...kept, ...lines].join('\n');
    const declared = draft.variables.all.filter(({ holder }) => holder === core(statement));
    const isNeeded = ({ name }: Variable): boolean =>
      wordsIn(text).includes(name) &&
      !text.includes(fill(variable, name, '')) &&
      !text.includes(`for ${name} in`);
    if (isDefinition(core(statement)) || (declared.some(isNeeded) && !text.includes(statement.text)))
      kept.unshift(lifted(draft, statement));
  }
  const text = [...kept, ...lines].join('\n');
  const outer = draft.variables.all.filter(
    ({ name, scope }) =>
      scope !== search &&
      contains(scope, search) &&
      new RegExp(`^\\s*${name} ?\\+=`, 'm').test(text) &&
      !name.includes('.') &&
      !new RegExp(`(?:global|nonlocal) .*\\b${name}\\b`).test(text),
  );
  return [
    ...outer.flatMap((each) =>
      outerVariable ? `${isLocal(each) ? outerVariable.ofFunction : outerVariable.ofFile} ${each.name}` : [],
    ),
    ...kept,
  ];
}

/** The size of the helpers that the search would no longer call. They stay in the file, but are as good as lost. */
function linesOfDroppedHelpers({ functions }: Draft, search: Part, body: string): number {
  const dropped = functions.calls.filter(
    (call) => contains(search, call) && !wordsIn(body).includes(calleeOf(call)),
  );
  const helpers = new Set(dropped.flatMap((call) => functions.calledBy(call) ?? []));
  return [...helpers].flatMap(({ text }) => text.split('\n')).filter(gistOf).length;
}

/** Undefined if the search is written so already. */
function searchOf(draft: Draft, search: Part, lines: readonly string[]): Mend | undefined {
  const laid = relaid(draft, statementsOf(search), [...preambleFor(draft, search, lines), ...lines]);
  if (laid.changes.length === 0) return undefined;
  const dropped = linesOfDroppedHelpers(draft, search, lines.join('\n'));
  return {
    ...laid,
    ...{ slip: 'search-afresh', before: draft.functions.nameOf(search), after: '' },
    // To do without a helper is dearer than to write it afresh.
    cost: laid.cost + (dropped > 0 ? costOfLines(2 * dropped) : 0),
    linesLost: laid.linesLost + dropped / 2,
  };
}

export function* searchesAfresh(draft: Draft, frame: Frame): Iterable<Repair> {
  const { search, level, first } = frame;
  if (statementsOf(search).length === 0) return;
  const { column, end, around } = sweepFor(draft, frame);
  const turns = turnsOf(draft, frame, { level, place: column, first, end });
  const starts = startsOf(draft, frame);
  for (const { opening, descent, closing } of goalsOf(draft, frame))
    for (const { write, helpers = [], isSelfReliant } of turns) {
      const written = searchOf(draft, search, [...opening, ...around(write(descent)), ...closing]);
      const body = written && { ...written, isSelfReliant };
      for (const helper of [undefined, ...helpers])
        for (const start of starts) yield [helper, body, start].filter((mend) => mend !== undefined);
    }
}
