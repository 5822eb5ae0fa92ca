// Programs that read N alone print as their authors please, so these readers take what recognition has learnt.
import type { Reader } from './answer';
import { BOARD_FORMATS } from './boardFormats';
import { isValidBoard } from './board';
import { DRAWN_BOARDS, learnLayout, readBoards, type Layout, type Printed } from './boards';
import { readCount, saysNone, type Surroundings } from './count';

/** `layout` is given for a program that prints some boards, or a trace of them, beside its count. */
export function countReader(surroundings?: Surroundings, layout?: Layout): Reader {
  return (output, [n = 0]) => {
    const text = output.trim();
    if (/^-?\d{1,60}$/.test(text)) return [{ count: text, hasExtraOutput: false }];
    const count = layout && readBoards(output, n, layout).count;
    // Where the count had to be picked out of other text, silence may be that program's way to say none.
    return text || surroundings || layout
      ? [{ count: count ?? readCount(output, n, surroundings), hasExtraOutput: true }]
      : [];
  };
}

export function boardsReader(layout = DRAWN_BOARDS): Reader {
  return (output, [n = 0]) => {
    const { boards, count } = readBoards(output, n, layout);
    const isCountStated = count !== undefined;
    return [{ count: count ?? String(boards.length), boards, isCountStated, hasExtraOutput: isCountStated }];
  };
}

/** For a program that has shown no board yet. Each output, of it or of a mended copy, teaches its own layout. */
export function inAnyLayout(readerOf: (layout?: Layout) => Reader): Reader {
  return (output, [n = 0]) => {
    // One square is too little to learn from, so any layout will do in which it is a queen.
    const layout =
      n === 1
        ? BOARD_FORMATS.map((format) => ({ ...DRAWN_BOARDS, format })).find((each) =>
            readBoards(output, n, each).boards.some((board) => isValidBoard(board, n)),
          )
        : learnLayout(output, n, { trustsOneArray: true });
    return readerOf(layout)(output, [n]);
  };
}

/** One full board, after any that show the way to it, from a program that does not count or number its boards. */
export function showsOneBoard({ boards, count, isNumbered }: Printed, n: number): boolean {
  return (
    boards.length > 0 &&
    count === undefined &&
    !isNumbered &&
    // Many empty boards are solutions that were cleared after they were stored.
    (boards.length <= 2 || boards.some(({ length }) => length > 0)) &&
    boards.slice(0, -1).every((board) => board.length < n)
  );
}

/** How programs say in a word that they found nothing. */
const NOTHING = /(?:^|[\s:])(?:-1|\[\]|none|null|nil|undefined|false|no|fail(?:ed|ure)?|실패)[.!]?$/i;

export function oneBoardReader(layout = DRAWN_BOARDS): Reader {
  return (output, [n = 0]) => {
    const text = output.trim();
    const { boards } = readBoards(output, n, layout);
    const full = boards.filter((board) => board.length >= n);
    const isNone = saysNone(output) || NOTHING.test(text.slice(-20)) || text === '0';
    // A board of one square can be any digit in a sentence, so there the last line decides.
    if (n === 1 && full.length > 0 ? saysNone(output, 1) : isNone && full.length === 0)
      return [{ count: '0', hasExtraOutput: false }];
    const shown = full.length > 0 ? full : boards.slice(-1);
    return text ? [{ boards: shown, isOneBoard: true, hasExtraOutput: false }] : [];
  };
}
