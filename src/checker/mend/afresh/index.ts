// Where no small edit helps, parts of the search are written afresh with the learner's names, board and statements.
// Each part is tried both as it is and afresh, so the cheapest copy that passes changes only the parts that must change.
import { bodiesOf, calleeOf, core, isDefinition, statementsIn, type Part } from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { isLocal } from '../../syntax/variables';
import type { Draft } from '../draft';
import { canCombine } from '../mends';
import { blockOf, headOf, lifted } from '../mends/layout';
import { fill, type Mend } from '../mends/mend';
import { parametersOf } from '../mends/names';
import { changesOf, costOf, type Repair } from '../repair';
import { countingOf, unusedName, wordsIn } from './counting';
import { frames, type Frame } from './frames';
import { goalsOf } from './goals';
import { markingHelpersAfresh } from './rays';
import { COST_OF_A_LINE, gistOf, relaid } from './relaid';
import { safetyTestsAdded, safetyTestsAfresh } from './safetyTests';
import { startsOf } from './starts';
import { turnsOf } from './turns';

/** A copy that keeps fewer of the learner's lines would be our program and not theirs. */
const LEAST_KEPT = 0.4;

const MOST_UNTRIED = 4;

const statementsOf = (search: Part): Part[] =>
  bodiesOf(search)
    .filter(({ role }) => role === 'block')
    .flatMap(statementsIn)
    .filter(({ text }) => !/^["']/.test(text));

/** The loop over the columns, in the learner's own words where those are right. */
function sweepFor(
  draft: Draft,
  { search, sweep, first, size, level }: Frame,
): { column: string; end: string; around: (turn: string[]) => string[] } {
  const end = first === '1' ? `${size} + 1` : size;
  const own = sweep && countingOf(sweep);
  const parameters = parametersOf(draft, search).map(({ name }) => name);
  const isOwn = own?.counter && ![...parameters, ...wordsIn(level)].includes(own.counter);
  const column = isOwn ? own.counter : unusedName(draft.code, 'col', 'column');
  const usual = fill(draft.spelling.loop ?? '', column, first, end);
  if (!sweep || !isOwn || gistOf(own.end ?? '') !== gistOf(end))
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
    const isNeeded = ({ name }: { name: string }): boolean =>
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

function* rewritesOf(draft: Draft, frame: Frame): Iterable<Repair> {
  const { search, level, first } = frame;
  const statements = statementsOf(search);
  if (statements.length === 0) return;
  const { column, end, around } = sweepFor(draft, frame);
  const before = [...draft.functions.byName].find(([, owner]) => owner === search)?.[0] ?? '';
  const [turns, starts] = [
    turnsOf(draft, frame, { level, place: column, first, end }),
    startsOf(draft, frame),
  ];
  for (const { opening, descent, closing } of goalsOf(draft, frame))
    for (const turn of turns) {
      const lines = [...opening, ...around(turn.write(descent)), ...closing];
      const laid = relaid(draft, statements, [...preambleFor(draft, search, lines), ...lines]);
      const dropped = linesOfDroppedHelpers(draft, search, lines.join('\n'));
      const weighed = {
        cost: laid.cost + COST_OF_A_LINE * 2 * dropped,
        linesLost: (laid.linesLost ?? 0) + dropped / 2,
      };
      const body: Mend | undefined =
        laid.changes.length > 0
          ? {
              ...laid,
              ...weighed,
              slip: 'search-afresh',
              before,
              after: '',
              isSelfReliant: turn.isSelfReliant,
            }
          : undefined;
      for (const helper of [undefined, ...(turn.helpers ?? [])])
        for (const start of starts) yield [helper, body, start].filter((mend) => mend !== undefined);
    }
}

/** Every way to write parts afresh that is worth a trial. */
export function rewrites(draft: Draft): Repair[] {
  if (!draft.spelling.loop) return [];
  const alone = [...safetyTestsAfresh(draft), ...safetyTestsAdded(draft), ...markingHelpersAfresh(draft)];
  // Each reading of the search gets its share, where only the first so many can be tried.
  const byTurns = frames(draft)
    .flatMap((frame) => [...rewritesOf(draft, frame)].map((repair, place) => ({ repair, place })))
    .sort((a, b) => a.place - b.place);
  const all = [...alone.map((mend) => [mend]), ...byTurns.map(({ repair }) => repair)];
  const lines = draft.program.source.code.split('\n').filter(gistOf).length;
  const isFair = (repair: Repair): boolean =>
    repair.length > 0 &&
    repair.reduce((sum, { linesLost = 0 }) => sum + linesLost, 0) <= (1 - LEAST_KEPT) * lines &&
    changesOf(repair).every((change) => draft.inSource(change)) &&
    canCombine(changesOf(repair));
  const keyOf = (repair: Repair): string =>
    changesOf(repair)
      .map(({ start, end, text }) => [start, end, text])
      .join();
  return [...new Map(all.filter(isFair).map((repair) => [keyOf(repair), repair])).values()];
}

/** For a search that does not build at `line`, and so can have no trials: the nearest rewrite, and the surest. */
export function untriedRewrites(draft: Draft, line = 0): Repair[] {
  const changesLine = ({ slip, whole = [] }: Mend): boolean =>
    slip !== 'test-afresh' &&
    whole.some(({ start, end }) => draft.lineAt(start) <= line && line <= draft.lineAt(end) + 2);
  const all = rewrites(draft).filter((repair) => repair.some(changesLine));
  const byCost = all.toSorted((a, b) => costOf(a) - costOf(b));
  const sure = all.filter((repair) => repair.some((mend) => mend.isSelfReliant));
  return [...new Set([...byCost.slice(0, 1), ...sure.slice(0, MOST_UNTRIED)])];
}
