import { stripVTControlCharacters } from 'node:util';
import { ANSWER_MARK, BOARD_MARK } from '../languages/language';
import type { Square } from '../../queens/position';
import { readBoards, type Board, type Layout } from './boards';
import { readCount, type Habits } from './count';

/** What a program said for one N. */
export interface Answer {
  /** Absent where none was printed or it cannot be told. */
  readonly count?: string;
  /** Present where the boards are part of the answer. */
  readonly boards?: readonly Board[];
  /** The count was printed as well, so the boards may be only the first few. */
  readonly isCountStated?: boolean;
  /** A judge would find more in the output than it asked for. */
  readonly hasExtraOutput: boolean;
}

/** Reads the answers to the sizes of one run. Where some are missing, the list is shorter. */
export type Reader = (output: string, sizes: readonly number[]) => Promise<Answer[]>;

const LONGEST_ANSWER = 60;

export function plainText(output: string): string {
  return stripVTControlCharacters(output).replace(/\r\n?/g, '\n');
}

/** A board of the wrong size, or with other marks than Q and a dot, is no board at all. */
function returnedBoard(rows: readonly string[], n: number): Board {
  if (rows.length !== n || !rows.every((row) => row.length === n && /^[Q.]*$/.test(row))) return [];
  return rows.flatMap((text, row) => [...text.matchAll(/Q/g)].map(({ index }): Square => [row, index]));
}

export function harnessReader(answer: 'count' | 'boards'): Reader {
  return (output, sizes) => {
    const answers: Answer[] = [];
    let [boards, hasExtraOutput]: [Board[], boolean] = [[], false];
    for (const line of output.split('\n')) {
      if (line.startsWith(BOARD_MARK)) {
        boards.push(returnedBoard(line.slice(BOARD_MARK.length).split('\t'), sizes[answers.length] ?? 0));
      } else if (line.startsWith(ANSWER_MARK)) {
        const count = line
          .slice(ANSWER_MARK.length, ANSWER_MARK.length + LONGEST_ANSWER)
          .replace(/^(\d+)\.0$/, '$1');
        answers.push({ count, boards: answer === 'boards' ? boards : undefined, hasExtraOutput });
        boards = [];
      } else if (line.trim()) hasExtraOutput = true;
    }
    return Promise.resolve(answers);
  };
}

/** `layout` is given for a program that prints some boards, or a trace of them, beside its count. */
export function countReader(habits?: Habits, layout?: Layout): Reader {
  return async (output, [n = 0]) => {
    const text = output.trim();
    if (/^-?\d{1,60}$/.test(text)) return [{ count: text, hasExtraOutput: false }];
    const count = layout && (await readBoards(output, n, layout)).count;
    // Where the count had to be picked out of other text, silence may be that program's way to say none.
    return text || habits || layout
      ? [{ count: count ?? readCount(output, n, habits), hasExtraOutput: true }]
      : [];
  };
}

export function boardsReader(layout: Layout): Reader {
  return async (output, [n = 0]) => {
    const { boards, count } = await readBoards(output, n, layout);
    const isCountStated = count !== undefined;
    return [{ count: count ?? String(boards.length), boards, isCountStated, hasExtraOutput: isCountStated }];
  };
}
