// One turn of the loop over squares: ask whether the square is free, place the queen, go deeper and take her back.
import {
  argumentsOf,
  bare,
  bodiesOf,
  conditionOf,
  core,
  has,
  isJump,
  isOperation,
  statementsIn,
  targetsOf,
  within,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { asksForDepth, goalsIn } from '../anatomy';
import type { Draft } from '../draft';
import { blockOf, headOf, lifted } from '../mends/layout';
import { allMarks } from '../mends/marks';
import { fill, type Mend } from '../mends/mend';
import { siblingsOf } from '../mends/names';
import { attackScan, boardFilledBy, cellOf, placingOf, type Scene, type Square } from './boards';
import { unusedName, wordsIn } from './counting';
import { boardsAt, type Frame } from './frames';
import { hasRays, markingHelpersAfresh, raysFrom } from './rays';
import { askings, safetyTestsAfresh } from './safetyTests';

export interface Turn {
  /** Its statements, given the one that goes deeper. */
  readonly around: (descent: string) => string[];
  /** Each of these is also tried with one of the helpers written afresh. */
  readonly helpers: readonly (Mend | undefined)[];
  readonly isSelfReliant?: boolean;
}

const ifBlock = (draft: Draft, condition: string, lines: readonly string[]): string =>
  blockOf(draft, fill(draft.spelling.when, condition, ''), lines);

/** What the learner does to take back what these statements do, or else what should be done. */
function undosOf(draft: Draft, { search }: Frame, column: string, done: readonly Part[]): string[] {
  const marks = allMarks(draft).filter(({ statement }) => contains(search, statement));
  return done.flatMap((statement) => {
    const own = marks.filter((mark) => mark.statement === statement);
    const later = marks.filter(
      (other) =>
        other.statement.start > statement.start &&
        other.statement.text !== statement.text &&
        own.some(({ test, undos }) => (test && test === other.test) || undos.includes(core(other.statement).text)),
    );
    if (later[0]) return [lifted(draft, later[0].statement)];
    const filled = boardFilledBy(draft, core(statement), column)?.board;
    if (filled?.form === 'array') return [];
    const blank = filled?.form === 'grid' && `${own[0]?.test ?? ''} = ${filled.blank}`;
    const undos = blank ? [blank] : own.flatMap(({ undos }) => undos[0] ?? []);
    return [...new Set(undos)].map((undo) => undo + draft.spelling.end);
  });
}

/** A test such as `addQueen(r, c)` places the queen as well, and a function like it takes her back. */
function undosOfTest(draft: Draft, { search }: Frame, condition: Part): string[] {
  const { functions } = draft;
  return functions.calls
    .filter((call) => contains(condition, call))
    .flatMap((call) => {
      const called = functions.calledBy(call);
      if (!called || !within(called).flatMap(targetsOf).some(({ role }) => role === 'index')) return [];
      const given = `(${argumentsOf(call).map(({ text }) => text).join(', ')})`;
      const undo = /remove|delete|un[a-z]|erase|take/i;
      const names = [...siblingsOf(draft, called), ...[...functions.byName.keys()].filter((name) => wordsIn(search.text).includes(name))];
      const name = names.find((each) => undo.test(each));
      return name ? call.text.replace(/\w+ ?\(.*/s, name + given) + draft.spelling.end : [];
    });
}

/** The learner's own test, placing and undo, in the order in which they work. */
function ownTurn(draft: Draft, frame: Frame, { place: column }: Square): Turn | undefined {
  const { search, sweep, level } = frame;
  const { calls, recursiveCalls } = draft.functions;
  const searches = recursiveCalls.flatMap((call) => draft.functions.calledBy(call) ?? []);
  const descents = calls.filter((call) => [search, ...searches].includes(draft.functions.calledBy(call) ?? call));
  const descends = (part: Part): boolean => descents.some((call) => contains(part, call));
  const isGoal = (part: Part): boolean => goalsIn(draft, search).some((goal) => goal.parent === core(part));
  const isSkip = (part: Part): boolean =>
    core(part).role === 'if' && !descends(part) && bodiesOf(core(part)).slice(0, 1).flatMap(statementsIn).every(isJump);
  const movesOn = (part: Part): boolean => targetsOf(core(part)).some(({ text }) => text === level || text === column);
  const firstUndo = (all: readonly Part[]): number =>
    all.findIndex((each, index) => undosOf(draft, frame, column, all.slice(0, index)).includes(lifted(draft, each)));
  /** Those that come before the search goes deeper. */
  const leading = (body: Part | undefined, ends: (part: Part) => boolean): Part[] => {
    const all = (body ? statementsIn(body) : []).filter((each) => !isJump(each) && !movesOn(each) && !isGoal(each));
    const stops = [all.findIndex(ends), firstUndo(all)].filter((index) => index >= 0);
    return all.slice(0, Math.min(all.length, ...stops));
  };
  const [body] = sweep ? bodiesOf(sweep) : [];
  const isAsking = (part: Part): boolean => {
    const condition = core(part).role === 'if' && conditionOf(core(part));
    return !!condition && !isSkip(part) && !isGoal(part) && (!asksForDepth(draft, condition) || descends(part));
  };
  const asking = body && statementsIn(body).find(isAsking);
  const before = leading(body, (each) => each === asking || descends(each));
  const whole = asking && conditionOf(core(asking));
  const condition = whole && descends(whole) && isOperation(bare(whole), /^(?:&&|and)$/) ? bare(whole).parts[0] : whole;
  const guard = condition && !descends(condition) ? condition : undefined;
  if (!guard && !before.some(isSkip)) return undefined;

  const placed = guard && asking ? leading(bodiesOf(core(asking))[0], descends) : [];
  const skip = `continue${draft.spelling.end}`;
  const undo = (done: readonly Part[]): string[] => undosOf(draft, frame, column, done.filter((each) => !has(core(each), 'if', 'loop')));
  const written = before.map((each) =>
    isSkip(each) && !each.text.includes('continue') ? blockOf(draft, headOf(core(each)), [skip]) : lifted(draft, each),
  );
  return {
    around: (descent) => {
      const inner = [...placed.map((each) => lifted(draft, each)), descent, ...undo(placed), ...(guard ? undosOfTest(draft, frame, guard) : [])];
      return [...written, ...(guard ? [ifBlock(draft, guard.text, inner)] : inner), ...undo(before)];
    },
    helpers: [undefined, ...safetyTestsAfresh(draft), ...markingHelpersAfresh(draft)],
  };
}

function placedAround(draft: Draft, scene: Scene, descent: string): string[] {
  const [placing, undo] = placingOf(draft, scene);
  return [placing, descent, ...(undo ? [undo] : [])];
}

/** Counts the earlier queens that attack the square. */
function scanning(draft: Draft, { search }: Frame, scene: Scene): Turn {
  const { variable, equals, end } = draft.spelling;
  const count = unusedName(draft.code, 'attackers', 'threats');
  const taken = draft.variables.visibleAt(within(search).at(-1) ?? search).map(({ name }) => name);
  const scan = attackScan(draft, scene, `${count} += 1${end}`, taken);
  return {
    around: (descent) => [fill(variable, count, '0') + end, scan, ifBlock(draft, `${count} ${equals} 0`, placedAround(draft, scene, descent))],
    helpers: [undefined],
    isSelfReliant: true,
  };
}

function* turnsOn(draft: Draft, frame: Frame, scene: Scene): Iterable<Turn> {
  const { search } = frame;
  const { board, square } = scene;
  const { equals, not } = draft.spelling;
  const [placing] = placingOf(draft, scene);
  for (const { condition, needsPlacing, helpers } of askings(draft, search, scene))
    yield {
      around: (descent) => (needsPlacing ? [placing, ifBlock(draft, condition, [descent])] : [ifBlock(draft, condition, placedAround(draft, scene, descent))]),
      helpers,
    };
  const cell = cellOf(board, square.level, square.place);
  if (board.form === 'grid' && hasRays(draft, board.name, search) && /^(?:0|False)$/.test(board.blank)) {
    const rays = (change: string): string => raysFrom(draft, scene, change, search);
    const isFree = board.blank === '0' ? `${cell} ${equals} 0` : not + cell;
    yield { around: (descent) => [ifBlock(draft, isFree, [rays('+= 1'), descent, rays('-= 1')])], helpers: [undefined] };
  }
  yield scanning(draft, frame, scene);
}

/** With the learner's own statements first, and then on each board that the search can see. */
export function turnsOf(draft: Draft, frame: Frame, square: Square): Turn[] {
  const filled = (frame.sweep ? within(frame.sweep) : []).flatMap(
    (store) => boardFilledBy(draft, store, square.place)?.board ?? [],
  );
  const boards = boardsAt(draft, frame.search).map(
    (board) => filled.find(({ name, form }) => name === board.name && form === board.form) ?? board,
  );
  return [
    ownTurn(draft, frame, square) ?? [],
    boards
      .filter(({ form }) => form !== 'list' || frame.first === '0')
      .flatMap((board) => [...turnsOn(draft, frame, { board, square })]),
  ].flat();
}
