import type { Reader } from './answer';
import { learnLayout, readBoards } from './boards';
import { readCount, readCountBesideBoards, saysNone } from './count';
import { boardsReader, countReader, oneBoardReader, showsOneBoard } from './freeForm';
import { showsEmptyBoard } from './silence';

const LEARNT_CHARACTERS = 100_000;
const LEAST_TABLE_ROWS = 3;

/** The lines of a program that tries N = 1, 2, 3 and so on, and prints each with its count. */
export function countsBySize(output: string): Map<number, string> {
  const rows = output
    .slice(0, LEARNT_CHARACTERS)
    .split('\n')
    .flatMap((line) => {
      const [size, next, ...rest] = line.match(/(?<![\d.])\d+(?![\d.]*\.\d)/g) ?? [];
      // A board has more numbers on its line than a size, a count and a time.
      return next !== undefined && rest.length <= 2 ? [{ n: Number(size), line }] : [];
    });
  const isSeries =
    rows.length >= LEAST_TABLE_ROWS && rows.every(({ n }, index) => n > 0 && n === (rows[0]?.n ?? 0) + index);
  const counts = rows.flatMap(({ n, line }): [number, string][] => {
    const count = readCount(line.replace(new RegExp(`(?<!\\d)${n}(?: ?[x×] ?${n})?(?!\\d)`), ' '), 0);
    return count === undefined ? [] : [[n, count]];
  });
  return new Map(isSeries && counts.length === rows.length ? counts : []);
}

/** The 8 of a title is no count, nor is any number among what may be boards in an unknown style. */
function isClearCount(count: string | undefined, output: string, n: number): boolean {
  const isDoubtful = count === String(n) || output.trim().split('\n', n).length === n;
  return !isDoubtful || readCountBesideBoards(output, n) === count;
}

/** A program that reads nothing has one output, so its way of printing is learnt from the answer itself. */
export const fixedSizeReader: Reader = (output, [n = 0]) => {
  const layout = learnLayout(output.slice(-LEARNT_CHARACTERS), n, { trustsOneArray: true });
  if (!layout) {
    if (showsEmptyBoard(output, n)) return [{ boards: [[]], isOneBoard: true, hasExtraOutput: false }];
    const count = countsBySize(output).get(n);
    if (count !== undefined) return [{ count, hasExtraOutput: false }];
    const answers = countReader()(output, [n]);
    return answers.map((answer) => {
      const isNone = answer.count === '0' && saysNone(output);
      return isNone || isClearCount(answer.count, output, n)
        ? { ...answer, isOneBoard: isNone }
        : { hasExtraOutput: true };
    });
  }
  const printed = readBoards(output, n, layout);
  return (showsOneBoard(printed, n) ? oneBoardReader : boardsReader)(layout)(output, [n]);
};
