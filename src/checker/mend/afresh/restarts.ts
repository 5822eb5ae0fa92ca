// A loop that starts a greedy run from each square of the first row becomes a function that can go back.
import {
  bodiesOf,
  core,
  enclosing,
  has,
  isJump,
  loopAround,
  statementOf,
  statementsIn,
  within,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { isLocal } from '../../syntax/variables';
import type { Draft } from '../draft';
import { limitsAt } from '../mends/bounds';
import { asParameter } from '../mends/greedy';
import { blockOf, headOf, ifBlock, insertBefore, lifted } from '../mends/layout';
import { fill, type Mend } from '../mends/mend';
import type { Repair } from '../repair';
import { boardsIn } from './boards';
import { countingOf, unusedName, wordsIn } from './counting';
import { relaid } from './relaid';
import { turnsOn } from './turns';

const GOES_BACK = /\b(?:pop|remove|poll)|--|-= ?1\b|permutations|combinations/;
const COUNTS = /^([\w.]+) ?(?:\+\+|\+= ?1|= ?\+1);?$/;

interface Runs {
  /** The loop over the first row, and the one inside it that fills the other rows. */
  readonly starts: Part;
  readonly rows: Part;
  readonly setUp: readonly string[];
  readonly recording: readonly Part[];
}

function runsIn(draft: Draft, starts: Part): Runs | undefined {
  const body = bodiesOf(starts).flatMap(statementsIn);
  const rows = body.find(
    (each) => core(each).role === 'loop' && within(each).some(({ role }) => role === 'if'),
  );
  if (!rows || loopAround(starts) || GOES_BACK.test(draft.code.slice(starts.start, starts.end)))
    return undefined;
  const { counter } = countingOf(starts);
  const setUp = body
    .filter(({ end }) => end <= rows.start)
    .map((each) => lifted(draft, each).replace(`= [${counter}]`, '= []'))
    .filter((text) => !wordsIn(text).includes(counter));
  // The test for a full board is not needed where the board is known to be full.
  const recording = body
    .filter(({ start }) => start >= rows.end)
    .flatMap((each) =>
      core(each).role === 'if' ? bodiesOf(core(each)).slice(0, 1).flatMap(statementsIn) : each,
    )
    .filter((each) => !isJump(each) && (COUNTS.test(each.text) || !has(core(each), 'assignment')));
  return recording.length > 0 ? { starts, rows, setUp, recording } : undefined;
}

function* searchesFor(draft: Draft, { starts, rows, setUp, recording }: Runs): Iterable<Repair> {
  const { routine = '', loop = '', variable, equals, end } = draft.spelling;
  const [statement, owner, size] = [
    statementOf(starts),
    enclosing(starts, 'function'),
    limitsAt(draft, rows)[0]?.name,
  ];
  if (!statement || !size) return;
  const visible = draft.variables.visibleAt(rows);
  const taken = [...visible.map(({ name }) => name), ...recording.map(({ text }) => text)].join(' ');
  const [name, level, place] = [
    unusedName(draft.code, 'place', 'go_on'),
    unusedName(taken, 'row', 'line'),
    unusedName(taken, 'col', 'column'),
  ];
  const counter = recording.flatMap(({ text }) => COUNTS.exec(text)?.[1] ?? [])[0];
  const shown = recording.filter(({ text }) => !COUNTS.test(text)).map((each) => lifted(draft, each));
  const isNested = draft.isInterpreted || !owner;
  const boards = visible
    .filter(({ uses }) => uses.some((use) => contains(starts, use)))
    .flatMap((each) => boardsIn(draft, each, starts));

  for (const board of boards)
    for (const { write, helpers = [], isSelfReliant } of turnsOn(draft, starts, {
      board,
      square: { level, place, first: '0', end: size },
    })) {
      const used = wordsIn([...write(''), ...shown, size].join(' '));
      const given = isNested ? [] : visible.filter((each) => isLocal(each) && used.includes(each.name));
      const call = (row: string): string => `${name}(${[...given.map((each) => each.name), row].join(', ')})`;
      const parameters = [...given.map(asParameter), draft.isInterpreted ? level : `int ${level}`];
      const definition = blockOf(draft, fill(routine, name, parameters.join(', ')), [
        ifBlock(draft, `${level} ${equals} ${size}`, [...shown, `return 1${end}`]),
        fill(variable, 'ways', '0') + end,
        blockOf(draft, fill(loop, place, '0', size), write(`ways += ${call(`${level} + 1`)}${end}`)),
        `return ways${end}`,
      ]);
      const start = (counter ? `${counter} += ` : '') + call('0') + end;
      const isNeeded = (text: string): boolean =>
        visible.some(
          (each) => each.name !== size && [used, wordsIn(text)].every((words) => words.includes(each.name)),
        );
      const laid = relaid(
        draft,
        [statement],
        [...setUp.filter(isNeeded), ...(isNested ? [definition] : []), start],
      );
      const defined = isNested ? [] : [insertBefore(draft, owner, [definition, ''])];
      const mend: Mend = {
        ...laid,
        ...{ slip: 'greedy', at: rows.start, before: headOf(core(rows)), after: call(level) },
        changes: [...defined, ...laid.changes],
        whole: [...defined, ...laid.whole],
        // Each costs a compiler a build of its own.
        isWorthABuild: isSelfReliant,
        isRewrite: isSelfReliant && !isNested,
        cost: laid.cost + Number(isSelfReliant === true) * 2,
      };
      for (const helper of [[], ...helpers.map((each) => [each])]) yield [mend, ...helper];
    }
}

export function* restartsAfresh(draft: Draft): Iterable<Repair> {
  for (const starts of draft.functions.recursiveCalls.length > 0 ? [] : draft.withRole('loop')) {
    const runs = runsIn(draft, starts);
    if (runs) yield* searchesFor(draft, runs);
  }
}
