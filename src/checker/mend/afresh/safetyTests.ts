// Writes the safety test afresh, for the board that the search itself fills in and with the learner's names.
import {
  argumentsOf,
  around,
  bare,
  bodiesOf,
  calleeOf,
  conditionOf,
  core,
  has,
  lastNameIn,
  statementOf,
  statementsIn,
  within,
  type Part,
} from '../../syntax/parts';
import { remembered } from '../../syntax/remembered';
import { contains } from '../../syntax/span';
import { MODIFIERS, type Variable } from '../../syntax/variables';
import { anatomyOf } from '../anatomy';
import type { Draft } from '../draft';
import { lengthOf, SIZE_NAME } from '../mends/bounds';
import { blockOf, ifBlock, insertBefore } from '../mends/layout';
import { fill, rewrite, type Mend } from '../mends/mend';
import { parametersOf } from '../mends/names';
import { attackScan, boardFilledBy, cellOf, writesToBoard, type Scene } from './boards';
import { countingOf, wordsIn } from './counting';
import { visibleIn } from './frames';
import { relaid } from './relaid';

/** The test's name for one of the search's expressions, if it has one. */
type Naming = (text: string) => string | undefined;

const NAMES_A_FREE_SQUARE = /safe|valid|ok|can|possible|promising|check|free|place/i;

/** The boards on which the learner's own loop puts its queen. */
function scenesOf(draft: Draft, sweep: Part, descent: Part): Scene[] {
  const { counter: place, first, end = '' } = countingOf(sweep);
  return within(sweep).flatMap((store) => {
    const { board, row: level } = (store.end <= descent.start && boardFilledBy(draft, store, place)) || {};
    const isFromOne = first === '1' && board?.form !== 'list';
    return board && level ? { board, square: { level, place, first: isFromOne ? '1' : '0', end } } : [];
  });
}

/** The same scene in the words of the function that is to test the square. */
function renamed(draft: Draft, { board, square }: Scene, named: Naming): Scene | undefined {
  const name = named(board.name);
  if (!name) return undefined;
  const own = { ...board, name };
  const level = board.form === 'list' ? fill(draft.spelling.length, name) : named(square.level);
  const place = named(square.place) ?? (level && board.form === 'array' ? cellOf(own, level, '') : undefined);
  const variable = draft.variables.all.find((each) => each.name === board.name);
  const [, size = '', more = ''] = /^(.*?)( ?\+ ?1)?$/.exec(square.end) ?? [];
  const limit = named(size);
  const end =
    board.form !== 'grid' ? '' : limit ? limit + more : variable && lengthOf(draft, { ...variable, name });
  return level && place && end !== undefined
    ? { board: own, square: { ...square, level, place, end } }
    : undefined;
}

function bodyFor(draft: Draft, scene: Scene, ifAttacked: boolean, taken: readonly string[] = []): string[] {
  const answer = (truth: boolean): string =>
    `return ${truth ? draft.spelling.true : draft.spelling.false}${draft.spelling.end}`;
  return [attackScan(draft, scene, answer(ifAttacked), taken), answer(!ifAttacked)];
}

/** For a test that is called with the arguments `given`. */
function rewritten(
  draft: Draft,
  test: Part,
  given: readonly string[],
  scene: Scene,
  ifAttacked: boolean,
): Mend[] {
  const [[body], parameters] = [bodiesOf(test), parametersOf(draft, test)];
  const statements =
    body?.role === 'block' ? statementsIn(body).filter(({ text }) => !/^["']/.test(text)) : [];
  const [first] = statements;
  if (!body || !first) return [];
  const isOuter = (text: string): boolean =>
    draft.variables.visibleAt(first).some((each) => each.name === text && !parameters.includes(each));
  const own = renamed(
    draft,
    scene,
    (text) =>
      parameters[given.indexOf(text)]?.name ?? (/^\d+$/.test(text) || isOuter(text) ? text : undefined),
  );
  if (!own) return [];
  const before = draft.functions.nameOf(test);
  const lines = bodyFor(
    draft,
    own,
    ifAttacked,
    parameters.map(({ name }) => name),
  );
  const at = (within(body).find(({ role }) => role === 'if') ?? first).start;
  return [{ ...relaid(draft, statements, lines), slip: 'test-afresh', at, before, after: '' }];
}

function headingOf(
  { spelling, isInterpreted }: Draft,
  name: string,
  given: readonly Variable[],
): string | undefined {
  const parameters = given.map((each) =>
    isInterpreted ? lastNameIn(each.name) : each.declared.replace(MODIFIERS, '').replace(/\s*=[^]*|;$/, ''),
  );
  return (
    spelling.routine &&
    fill(spelling.routine, name, parameters.join(', ')).replace('static int', 'static boolean')
  );
}

/** For a test that is called and was never written. */
function added(draft: Draft, call: Part, search: Part, scene: Scene): Mend[] {
  const given = argumentsOf(call).flatMap((each) => draft.variables.of(each) ?? []);
  const heading = headingOf(draft, calleeOf(call), given);
  const isInReach = (text: string): boolean =>
    draft.variables
      .visibleAt(call)
      .some((each) => each.name === text && (given.includes(each) || !contains(search, each.binding)));
  const own = renamed(draft, scene, (text) => (isInReach(text) ? text : undefined));
  if (
    !own ||
    !heading ||
    given.length !== argumentsOf(call).length ||
    core(statementOf(call) ?? call).role !== 'if'
  )
    return [];
  const body = bodyFor(draft, own, !NAMES_A_FREE_SQUARE.test(calleeOf(call)));
  const changes = [insertBefore(draft, search, [blockOf(draft, heading, body)])];
  return [
    {
      slip: 'test-afresh',
      cost: 0.4,
      changes,
      at: call.start,
      before: calleeOf(call),
      after: '',
      isWorthABuild: true,
    },
  ];
}

export const safetyTestsAfresh = remembered((draft: Draft): Mend[] => {
  const { search, sweep, descent } = anatomyOf(draft);
  if (!search || !sweep || !descent || !draft.spelling.loop) return [];
  const calls = within(sweep)
    .flatMap((part) => (part.role === 'if' && conditionOf(part)) || [])
    .flatMap(within)
    .filter((part) => has(part, 'call') && part.end <= descent.start);
  return scenesOf(draft, sweep, descent).flatMap((scene) =>
    calls.flatMap((call) => {
      const [test, given] = [draft.functions.calledBy(call), argumentsOf(call).map(({ text }) => text)];
      if (test && writesToBoard(test)) return [];
      if (test)
        return [false, true].flatMap((ifAttacked) => rewritten(draft, test, given, scene, ifAttacked));
      return !call.text.includes('.') && given.length > 1 ? added(draft, call, search, scene) : [];
    }),
  );
});

/** For a search that asks no function about its square: it tests too little in a condition, or nothing at all. */
export function* safetyTestsAdded(draft: Draft): Iterable<Mend> {
  const { search, sweep } = anatomyOf(draft);
  const descent = sweep && draft.functions.recursiveCalls.findLast((call) => contains(sweep, call));
  const name = ['safe', 'unattacked'].find((word) => !draft.code.includes(word));
  if (!search || !sweep || !descent || !name || !draft.spelling.loop) return;
  const asksAlready = draft.functions.calls.some(
    (call) => contains(sweep, call) && call.end <= descent.start && has(call.parent, 'if', 'unary', 'binary'),
  );
  const [first] = statementsIn(statementOf(descent)?.parent ?? descent);
  if (asksAlready || !first || testsIn(draft).length > 0) return;
  const visible = draft.variables.visibleAt(descent);
  const named = (text: string): string | undefined =>
    visible.some((each) => each.name === text) ? lastNameIn(text) : /^\d+$/.exec(text)?.[0];
  const guard = around(descent).find((outer) => outer.role === 'if' && contains(sweep, outer));
  const condition = guard && bodiesOf(guard)[0] === first.parent ? conditionOf(guard) : undefined;
  const { not, end } = draft.spelling;
  // A script's test stands outside any class, where it needs no `self`.
  const holder = draft.isInterpreted ? (around(search).at(-2) ?? search) : search;
  for (const scene of scenesOf(draft, sweep, descent).flatMap((each) => renamed(draft, each, named) ?? [])) {
    const { level, place, end: limit } = scene.square;
    const given = [...new Set(wordsIn(`${scene.board.name} ${level} ${place} ${limit}`))].flatMap(
      (word) => visible.find((each) => lastNameIn(each.name) === word) ?? [],
    );
    const heading = headingOf(draft, name, given);
    if (!heading) continue;
    const after = `${name}(${given.map((each) => each.name).join(', ')})`;
    const test = insertBefore(draft, holder, [blockOf(draft, heading, bodyFor(draft, scene, false)), '']);
    const skip = ifBlock(draft, not + after, [`continue${end}`]);
    const ways = [
      ...(condition ? [rewrite(draft, bare(condition), after, 'test-added', 0).changes] : []),
      [insertBefore(draft, first, [skip])],
    ];
    for (const [index, asking] of ways.entries()) {
      const words = { slip: 'test-added', at: (condition ?? first).start, before: '', after } as const;
      yield { ...words, cost: 1.4 + index / 10, changes: [test, ...asking], isWorthABuild: true };
    }
  }
}

/** The functions that look at a board, change nothing on it, and answer yes or no. */
function testsIn(draft: Draft): (readonly [string, Part])[] {
  const { byName, recursiveCalls } = draft.functions;
  const isAnswer = ({ parts: [value] }: Part): boolean =>
    /^\(?(?:true|false|[01])\)?$/i.test(value?.text ?? '');
  return [...byName].filter(
    ([name, owner]) =>
      name !== 'main' &&
      parametersOf(draft, owner).length > 0 &&
      draft.returnsOf(owner).some(isAnswer) &&
      within(owner).some(({ role }) => role === 'index' || role === 'loop') &&
      !writesToBoard(owner) &&
      !recursiveCalls.some((call) => contains(owner, call) || owner.text.includes(`${calleeOf(call)}(`)),
  );
}

/** A way to ask the learner's own test about the square. One that is not told the column finds it on the board. */
export interface Asking {
  readonly condition: string;
  readonly needsPlacing: boolean;
  readonly helpers: readonly Mend[];
}

export function* askings(draft: Draft, search: Part, scene: Scene): Iterable<Asking> {
  const { board, square } = scene;
  const visible = visibleIn(draft, search).map(({ name }) => name);
  const size = square.end.replace(/ \+ 1$/, '');
  for (const [name, test] of testsIn(draft).slice(0, 2)) {
    const known = parametersOf(draft, test).map((each) => {
      if (draft.sortOfVariable(each) === 'collection')
        return visible.includes(each.name) ? each.name : board.name;
      return SIZE_NAME.test(each.name) || each.name === size ? size : undefined;
    });
    const open = known.filter((each) => !each).length;
    const { level, place } = square;
    const orders =
      open === 1
        ? [[board.form === 'list' ? place : level]]
        : [
            [level, place, size],
            [place, level, size],
          ];
    const callee = /^[^(]*\(\s*self\b/.test(test.text) ? `self.${name}` : name;
    for (const [index, order] of (open > 0 && open <= 3 ? orders : []).entries()) {
      const left = [...order];
      const given = known.map((each) => each ?? left.shift() ?? '');
      const needsPlacing = !given.includes(place);
      for (const ifAttacked of needsPlacing && board.form !== 'array' ? [] : [false, true]) {
        const isUsual = index === 0 && ifAttacked !== NAMES_A_FREE_SQUARE.test(name);
        yield {
          condition: `${ifAttacked ? draft.spelling.not : ''}${callee}(${given.join(', ')})`,
          needsPlacing,
          helpers: isUsual ? rewritten(draft, test, given, scene, ifAttacked) : [],
        };
      }
    }
  }
}
