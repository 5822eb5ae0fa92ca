// The forms in which learners keep their queens, and the code that places one, takes her back and looks for attacks.
import {
  argumentsOf,
  calleeText,
  indexed,
  isOperation,
  operatorOf,
  targetsOf,
  within,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { depthOf, elementOf, type Variable } from '../../syntax/variables';
import type { Draft } from '../draft';
import { blockOf, ifBlock } from '../mends/layout';
import { fill } from '../mends/mend';
import { parametersOf } from '../mends/names';
import { unusedName } from './counting';

interface Grid {
  readonly form: 'grid';
  readonly name: string;
  readonly queen: string;
  readonly blank: string;
  readonly isTransposed: boolean;
}

/** An array holds each row's column, and so does a list, which grows with the search. */
export type Board = Grid | { readonly form: 'array' | 'list'; readonly name: string };

/** The square that is tried, as code. Rows and columns run from `first` to just below `end`. */
export interface Square {
  readonly level: string;
  readonly place: string;
  readonly first: string;
  readonly end: string;
}

export interface Scene {
  readonly board: Board;
  readonly square: Square;
}

const CONSTANT = /^(?:-?\d+|true|false|[A-Z_]{2,}|(["']).{1,2}\1)$/i;
const BLANK = /^(?:0|false|(["'])[^Qq1]{1,2}\1)$/i;

export function cellOf(board: Board, level: string, place: string): string {
  if (board.form !== 'grid') return `${board.name}[${level}]`;
  return board.name + (board.isTransposed ? `[${place}][${level}]` : `[${level}][${place}]`);
}

/** A placing, and its undo where the board needs one. */
export function placingOf({ spelling }: Draft, { board, square }: Scene): readonly [string, ...string[]] {
  const { append = '', collections, end } = spelling;
  const cell = cellOf(board, square.level, square.place);
  if (board.form === 'grid') return [`${cell} = ${board.queen}${end}`, `${cell} = ${board.blank}${end}`];
  if (board.form === 'array') return [`${cell} = ${square.place}${end}`];
  const [place = '', undo = ''] = [append, collections[0]?.undo ?? ''].map(
    (template) => fill(template, board.name, square.place) + end,
  );
  return [place, undo];
}

/** Whether the square at `row` and `column` is in line with the one that is tried. */
export function inLine({ spelling }: Draft, { level, place }: Square, row: string, column: string): string {
  const { equals, or } = spelling;
  return [
    `${column} ${equals} ${place}`,
    ...['-', '+'].map((sign) => `${row} ${sign} ${column} ${equals} ${level} ${sign} ${place}`),
  ].join(` ${or} `);
}

/** A loop over the earlier queens, which does `action` for each one that attacks the square. */
export function attackScan(
  draft: Draft,
  scene: Scene,
  action: string,
  taken: readonly string[] = [],
): string {
  const { board, square } = scene;
  const { loop = '', and, equals } = draft.spelling;
  const used = [board.name, square.level, square.place, square.end, ...taken].join(' ');
  const [row, column] = [unusedName(used, 'r', 'a', 'earlier'), unusedName(used, 'c', 'b', 'other')];
  const rows = (line: string): string => blockOf(draft, fill(loop, row, square.first, square.level), [line]);
  const ifSo = (test: string): string => ifBlock(draft, test, [action]);
  const cell = cellOf(board, row, column);
  if (board.form !== 'grid') return rows(ifSo(inLine(draft, square, row, cell)));
  const test = `${cell} ${equals} ${board.queen} ${and} (${inLine(draft, square, row, column)})`;
  return rows(blockOf(draft, fill(loop, column, square.first, square.end), [ifSo(test)]));
}

export const writesToBoard = (owner: Part): boolean =>
  within(owner)
    .flatMap(targetsOf)
    .some(({ role }) => role === 'index');

const isCellOf = (part: Part | undefined, name: string): part is Part =>
  part?.role === 'index' && indexed(part).base.text === name;

/** What the program puts in the cells of a grid, within `search` first, and what it compares them with. */
function gridOf(draft: Draft, name: string, search: Part, isTransposed: boolean): Grid {
  const declared = draft.variables.all.flatMap((each) => (each.name === name ? each.declared : [])).join(' ');
  const values = draft.parts
    .filter((part) =>
      part.role === 'assignment' ? operatorOf(part).text === '=' : isOperation(part, /^[=!]==?$/),
    )
    .filter(({ parts: [cell, value] }) => isCellOf(cell, name) && CONSTANT.test(value?.text ?? ''))
    .sort((a, b) => Number(contains(search, b)) - Number(contains(search, a)))
    .map(({ parts }) => parts[1]?.text ?? '');
  const isTruth = /bool/i.test(declared) && !draft.isInterpreted;
  const filling = /\[(-?\w+|(["']).\2)(?:\]| for)|fill\((-?\w+|(["']).\4)\)/.exec(declared);
  const blank =
    [filling?.[1] ?? filling?.[3] ?? ''].find((value) => CONSTANT.test(value)) ??
    values.find((value) => BLANK.test(value)) ??
    new RegExp(String.raw`\b${name}\b.*(?:string\(|fill\().*('[^Qq]')`).exec(draft.uncommented)?.[1] ??
    (isTruth ? draft.spelling.false : '0');
  const other = /^false$/i.test(blank)
    ? draft.spelling.true
    : /^true$/i.test(blank)
      ? draft.spelling.false
      : '1';
  const queen = values.find((value) => value !== blank && !(BLANK.test(value) && BLANK.test(blank))) ?? other;
  return { form: 'grid', name, queen, blank, isTransposed };
}

/** The board on which a statement puts a queen in `column`, with the row that it names. */
export function boardFilledBy(
  draft: Draft,
  store: Part,
  column: string,
): { readonly board: Board; readonly row: string } | undefined {
  const { append, length } = draft.spelling;
  const list = store.role === 'call' && calleeText(store).replace(/\.\w+$/, '');
  if (list && append && store.text === fill(append, list, column))
    return { board: { form: 'list', name: list }, row: fill(length, list) };
  const [cell, value] = store.role === 'assignment' ? store.parts : [];
  if (cell?.role !== 'index' || !value) return undefined;
  const { base, depth } = indexed(cell);
  const keys = [cell.parts[0]?.parts[1], cell.parts[1]].flatMap((key) => key?.text ?? []).slice(-depth);
  const row = keys.find((key) => key !== column);
  if (!row || (depth === 1 ? value.text !== column : !keys.includes(column))) return undefined;
  if (depth === 1) return { board: { form: 'array', name: base.text }, row };
  const grid = gridOf(draft, base.text, draft.functions.ownerOf(store) ?? store, keys[0] !== row);
  return {
    board: { ...grid, queen: value.text, blank: grid.blank === value.text ? grid.queen : grid.blank },
    row,
  };
}

/** What a variable could be as a board, from how it is made and indexed anywhere under its name. */
export function boardsIn(draft: Draft, variable: Variable, search: Part): Board[] {
  const { name } = variable;
  const namesakes = draft.variables.all.filter((each) => each.name === name);
  const place = parametersOf(draft, search).indexOf(variable);
  const given = draft.functions.openingCalls.flatMap((call) => argumentsOf(call)[place] ?? []);
  const makings = [
    ...namesakes.map((each) => each.declared),
    ...given.map((value) => draft.variables.of(value)?.declared ?? value.text),
  ];
  const isNested = makings.some((text) => (draft.isInterpreted ? /^\[ ?\[/ : /\[.*\[|<.*</).test(text));
  if (draft.sortOfVariable(variable) === 'number') return [];
  const depth = isNested ? 2 : Math.max(...namesakes.map(depthOf));
  if (depth > 1) return [gridOf(draft, name, search, false)];
  const startsEmpty = makings.some((text) => /(?:^|= ?)(?:\[[a-z]*\]|(?:deque|list)\(\));?$/.test(text));
  const isFilledElsewhere = depth === 1 && !new RegExp(`\\b${name}\\.(?:append|push)`).test(search.text);
  if (startsEmpty && !isFilledElsewhere) return [{ form: 'list', name }];
  const isArray =
    depth === 1 ||
    makings.some((text) => (draft.isInterpreted ? /^\[-?\d\]|^\[-?\d for/ : /[[*]|<int>/).test(text));
  if (!isArray || elementOf(variable) !== 'number') return [];
  return [{ form: 'array', name }, ...(startsEmpty ? [{ form: 'list', name } as const] : [])];
}
