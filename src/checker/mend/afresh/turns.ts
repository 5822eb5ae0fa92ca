// One turn of the loop over squares: ask whether the square is free, place the queen, go deeper and take her back.
import { within, type Part } from '../../syntax/parts';
import type { Draft } from '../draft';
import { ifBlock } from '../mends/layout';
import { fill, type Mend } from '../mends/mend';
import { attackScan, boardFilledBy, cellOf, placingOf, type Scene, type Square } from './boards';
import { unusedName } from './counting';
import { boardsAt, visibleIn, type Frame } from './frames';
import { ownWritings, type Writing } from './ownTurn';
import { hasRays, markingHelpersAfresh, raysFrom } from './rays';
import { askings, safetyTestsAfresh } from './safetyTests';

export interface Turn {
  readonly write: Writing;
  /** It is tried with the helpers as they are, and with each of these written afresh. */
  readonly helpers?: readonly Mend[];
  readonly isSelfReliant?: boolean;
}

/** `search` is the function, or the loop that is to become one. */
export function* turnsOn(draft: Draft, search: Part, scene: Scene): Iterable<Turn> {
  const { board, square } = scene;
  const { variable, equals, not, end } = draft.spelling;
  const [placing, ...undo] = placingOf(draft, scene);
  const placedIf = (condition: string, descent: string): string =>
    ifBlock(draft, condition, [placing, descent, ...undo]);

  for (const { condition, needsPlacing, helpers } of askings(draft, search, scene)) {
    const write: Writing = (descent) =>
      needsPlacing ? [placing, ifBlock(draft, condition, [descent])] : [placedIf(condition, descent)];
    yield { write, helpers };
  }

  if (board.form === 'grid' && hasRays(draft, board.name, search) && /^(?:0|False)$/.test(board.blank)) {
    const cell = cellOf(board, square.level, square.place);
    const isFree = board.blank === '0' ? `${cell} ${equals} 0` : not + cell;
    const rays = (change: string): string => raysFrom(draft, scene, change, search);
    yield { write: (descent) => [ifBlock(draft, isFree, [rays('+= 1'), descent, rays('-= 1')])] };
  }

  const count = unusedName(draft.code, 'attackers', 'threats');
  const taken = visibleIn(draft, search).map(({ name }) => name);
  const scan = [fill(variable, count, '0') + end, attackScan(draft, scene, `${count} += 1${end}`, taken)];
  yield { write: (descent) => [...scan, placedIf(`${count} ${equals} 0`, descent)], isSelfReliant: true };
}

/** With the learner's own statements first, and then on each board that the search can see. */
export function turnsOf(draft: Draft, frame: Frame, square: Square): Turn[] {
  const filled = (frame.sweep ? within(frame.sweep) : []).flatMap(
    (store) => boardFilledBy(draft, store, square.place)?.board ?? [],
  );
  const boards = boardsAt(draft, frame.search)
    .map((board) => filled.find(({ name, form }) => name === board.name && form === board.form) ?? board)
    .filter(({ form }) => form !== 'list' || frame.first === '0');
  const helpers = [...safetyTestsAfresh(draft), ...markingHelpersAfresh(draft)];
  return [
    ...ownWritings(draft, frame, square.place).map((write) => ({ write, helpers })),
    ...boards.flatMap((board) => [...turnsOn(draft, frame.search, { board, square })]),
  ];
}
