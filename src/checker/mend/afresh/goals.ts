// What a search does with a full board, and with the result of its own call.
import {
  core,
  has,
  isJump,
  statementOf,
  statementsIn,
  targetsOf,
  conditionOf,
  bodiesOf,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { goalsIn } from '../anatomy';
import type { Draft } from '../draft';
import { recordings } from '../mends/goals';
import { ifBlock, lifted } from '../mends/layout';
import { fill } from '../mends/mend';
import { parametersOf } from '../mends/names';
import { isPrinter } from '../prints';
import { unusedName } from './counting';
import { callsOf, type Frame } from './frames';
import { gistOf } from './relaid';

export interface Goal {
  /** What stands before the loop, the statement that goes deeper, and what stands after the loop. */
  readonly opening: readonly string[];
  readonly descent: string;
  readonly closing: readonly string[];
}

/** A search records each board itself, adds up its results, or stops at the first board. */
type Purpose = 'records' | 'adds' | 'finds';

const MOST_RECORDINGS = 3;

function purposesOf(draft: Draft, search: Part): Purpose[] {
  const result = draft.resultOf(search);
  const isUsed = callsOf(draft, search).opening.some((call) => core(statementOf(call) ?? call) !== call);
  if (result === 'truth') return ['finds', 'records'];
  if (result === 'number')
    return ['adds', 'records', ...(draft.spelling.true === '1' ? (['finds'] as const) : [])];
  return draft.isInterpreted && isUsed ? ['records', 'adds'] : ['records'];
}

/** The ways to record a board: the learner's own, wherever they stand, and those that the program has ready. */
function recordingsIn(draft: Draft, search: Part): string[][] {
  const isLocal = (target: Part): boolean =>
    contains(search, draft.variables.of(target)?.binding ?? draft.root) && !target.text.includes('.');
  const own = goalsIn(draft, search).map((goal) => statementsIn(goal).filter((each) => !isJump(each)));
  const counts = draft.statements.filter(
    (each) =>
      contains(search, each) &&
      /\+\+|\+= ?1\b/.test(each.text) &&
      has(core(each), 'update', 'assignment') &&
      targetsOf(core(each)).every((target) => target.role === 'name' && !isLocal(target)),
  );
  const showings = draft.statements.filter(
    (each) =>
      contains(search, each) &&
      core(each).role === 'call' &&
      isPrinter(draft, draft.functions.calledBy(core(each))),
  );
  const [first = search] = bodiesOf(search).flatMap(statementsIn).slice(-1);
  const overwritten = draft.statements
    .filter((each) => contains(search, each) && has(core(each), 'assignment'))
    .flatMap((each) => targetsOf(core(each)))
    .filter((target) => target.role === 'name' && !isLocal(target) && draft.sortOf(target) === 'number');
  const written = [...own, ...[...counts, ...showings].map((each) => [each])].map((run) =>
    run.map((each) => lifted(draft, each)),
  );
  const ready = [...recordings(draft, first), ...overwritten.map(({ text }) => `${text} += 1`)].map(
    (action) => [action + draft.spelling.end],
  );
  const all = [...written, ...ready].filter(({ length }) => length > 0);
  return [...new Map(all.map((lines) => [lines.join(), lines])).values()].slice(0, MOST_RECORDINGS);
}

export function* goalsOf(draft: Draft, { search, isFull, deeper }: Frame): Iterable<Goal> {
  const { variable, end } = draft.spelling;
  const result = draft.isInterpreted ? undefined : draft.resultOf(search);
  const [yes, no] =
    draft.resultOf(search) === 'number' ? ['1', '0'] : [draft.spelling.true, draft.spelling.false];
  const giving = (value = ''): string => `return ${value}`.trim() + end;
  const tests = goalsIn(draft, search).flatMap(({ parent }) => parent ?? []);
  const test = tests.find((each) => isFull.map(gistOf).includes(gistOf(conditionOf(each)?.text ?? '')));
  const ifFull = (lines: readonly string[]): string =>
    ifBlock(draft, (test && conditionOf(test)?.text) ?? isFull[0] ?? '', lines);
  const own = draft.variables.all.find(
    (each) =>
      contains(search, each.binding) &&
      !parametersOf(draft, search).includes(each) &&
      each.initial?.text === '0' &&
      draft.returnsOf(search).some(({ parts }) => parts[0]?.text === each.name),
  );
  const total = own?.name ?? unusedName(draft.code, 'total', 'ways');
  const actions = recordingsIn(draft, search);
  for (const purpose of purposesOf(draft, search))
    for (const recording of purpose === 'records' ? actions : [[], ...actions.slice(0, 1)]) {
      const opening = (value?: string): string[] => [ifFull([...recording, giving(value)])];
      if (purpose === 'records')
        yield { opening: opening(result && no), descent: deeper + end, closing: result ? [giving(no)] : [] };
      else if (purpose === 'adds')
        yield {
          opening: [...opening('1'), fill(variable, total, '0') + end],
          descent: `${total} += ${deeper}${end}`,
          closing: [giving(total)],
        };
      else
        yield {
          opening: opening(yes),
          descent: ifBlock(draft, deeper, [giving(yes)]),
          closing: [giving(no)],
        };
    }
}
