// Writes afresh the loops that mark the squares which a queen attacks.
import {
  around,
  core,
  has,
  indexed,
  loopAround,
  operatorOf,
  statementOf,
  statementsIn,
  targetsOf,
  within,
  type Part,
} from '../../syntax/parts';
import { remembered } from '../../syntax/remembered';
import { contains } from '../../syntax/span';
import { anatomyOf } from '../anatomy';
import type { Draft } from '../draft';
import { lengthOf, limitsAt, SIZE_NAME } from '../mends/bounds';
import { blockOf, ifBlock } from '../mends/layout';
import { fill, together, type Mend } from '../mends/mend';
import { parametersOf } from '../mends/names';
import { isTarget } from '../mends/values';
import { cellOf, inLine, type Scene } from './boards';
import { unusedName } from './counting';
import { visibleIn } from './frames';
import { relaid } from './relaid';

export const TAKES_BACK = /remove|delete|erase|reset|restore|back$|minus|^(?:un|clear|take)|_(?:un|off)/i;

/** The statements of a function that write to a grid in a loop. */
function rayStores(owner: Part): Part[] {
  return within(owner).filter((part) => {
    const [cell] = has(part, 'assignment', 'update') ? targetsOf(part) : [];
    return cell && indexed(cell).depth === 2 && loopAround(part) !== undefined;
  });
}

const gridOf = (store: Part): Part => indexed(targetsOf(store)[0] ?? store).base;

export function hasRays(draft: Draft, grid: string, search: Part): boolean {
  const { calls } = draft.functions;
  const helpers = calls.flatMap((call) => (contains(search, call) && draft.functions.calledBy(call)) || []);
  const stores = [search, ...helpers].flatMap(rayStores).filter((store) => gridOf(store).text === grid);
  return new Set(stores.map((store) => targetsOf(store)[0]?.text)).size > 1;
}

/** Makes a `change`, such as `+= 1`, to each square that the queen attacks. */
export function raysFrom(draft: Draft, { board, square }: Scene, change: string, owner: Part): string {
  const { loop = '', and, or, differs, equals, end } = draft.spelling;
  const used = visibleIn(draft, owner).filter(({ holder }) => !loopAround(holder) && holder.role !== 'loop');
  const taken = [...used.map(({ name }) => name), square.level, square.place, square.end].join(' ');
  const [row, column] = [unusedName(taken, 'r', 'y', 'a'), unusedName(taken, 'c', 'x', 'b')];
  const isOther = `${row} ${differs} ${square.level} ${or} ${column} ${differs} ${square.place}`;
  const isAttacked = `${row} ${equals} ${square.level} ${or} ${inLine(draft, square, row, column)}`;
  const mark = ifBlock(draft, `(${isOther}) ${and} (${isAttacked})`, [
    `${cellOf(board, row, column)} ${change}${end}`,
  ]);
  const over = (counter: string, line: string): string =>
    blockOf(draft, fill(loop, counter, square.first, square.end), [line]);
  return over(row, over(column, mark));
}

/** From the first loop that marks to the last, with the variables that are set up for them. */
function markingRun(stores: readonly Part[]): Part[] {
  const loops = stores.flatMap((store) => around(store).findLast((outer) => outer.role === 'loop') ?? []);
  const [first, last] = [loops[0], loops.at(-1)].map((loop) => loop && statementOf(loop));
  if (!first?.parent || !last || first.parent !== last.parent) return [];
  return statementsIn(first.parent).filter(({ start, end }) => first.start <= start && end <= last.end);
}

function helperAfresh(draft: Draft, name: string, helper: Part, isAlone: boolean): Mend[] {
  const stores = rayStores(helper);
  const [[store], run, parameters] = [stores, markingRun(stores), parametersOf(draft, helper)];
  const grid = store && draft.variables.of(gridOf(store));
  if (!store || !grid || run.length === 0) return [];
  const value = store.role === 'assignment' ? (store.parts[1]?.text ?? '') : '';
  const numbers = parameters
    .filter((each) => each !== grid && each.name !== value && !SIZE_NAME.test(each.name))
    .map((each) => each.name);
  const keys = stores.flatMap((each) => targetsOf(each)[0]?.parts[1]?.text.split(/\W+/) ?? []);
  const [level, place] = numbers
    .slice(0, 2)
    .sort((a, b) => Number(keys.includes(a)) - Number(keys.includes(b)));
  if (!level || !place) return [];
  const size = limitsAt(draft, store).find(
    ({ name, uses }) =>
      ![level, place].includes(name) && !uses.some((use) => contains(helper, use) && isTarget(use)),
  );
  const scene: Scene = {
    board: { form: 'grid', name: grid.name, queen: '1', blank: '0', isTransposed: false },
    square: { level, place, first: '0', end: size?.name ?? lengthOf(draft, grid) },
  };
  const change =
    isAlone && value
      ? `${operatorOf(store).text} ${value}`
      : TAKES_BACK.test(name) || operatorOf(store).text.startsWith('-')
        ? '-= 1'
        : '+= 1';
  // What it does to the queen's own square stays.
  const kept = run.filter((each) => targetsOf(core(each)).some((cell) => indexed(cell).depth === 2));
  const lines = [raysFrom(draft, scene, change, helper), ...kept.map(({ text }) => text)];
  return [{ ...relaid(draft, run, lines), slip: 'marks-afresh', before: name, after: grid.name }];
}

/** The helper that marks and the one that unmarks must agree, so they are written together. */
export const markingHelpersAfresh = remembered((draft: Draft): Mend[] => {
  const { byName, calls, recursiveCalls } = draft.functions;
  const searches = [
    anatomyOf(draft).search ?? [],
    recursiveCalls.flatMap((call) => draft.functions.ownerOf(call) ?? []),
  ].flat();
  const isUsed = (helper: Part): boolean =>
    calls.some(
      (call) => draft.functions.calledBy(call) === helper && searches.some((each) => contains(each, call)),
    );
  const helpers = [...byName].filter(
    ([, owner]) =>
      !searches.includes(owner) &&
      isUsed(owner) &&
      parametersOf(draft, owner).length > 1 &&
      rayStores(owner).length > 1,
  );
  const mends = helpers.flatMap(([name, owner]) => helperAfresh(draft, name, owner, helpers.length === 1));
  const [first] = mends;
  if (!first || mends.length < helpers.length) return [];
  const whole = mends.flatMap((mend) => mend.whole ?? []);
  const lost = mends.reduce((sum, mend) => sum + (mend.linesLost ?? 0), 0);
  return [{ ...(together(mends, mends.length * first.cost)[0] ?? first), whole, linesLost: lost }];
});
