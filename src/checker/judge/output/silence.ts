// Output that holds no answer at all, as opposed to an answer in a form that is not known.
import type { Reader } from './answer';
import { linesOf } from './lines';

/** Fewer than the rows of the smallest board that has a solution. */
const MOST_LINES_OF_WORDS = 3;
const EMPTY_ROW = /^[\s|[\](),'"]*([.\-_·□])(?:[\s|[\](),'"]*\1){3,}[\s|[\](),'"]*$/;

const withoutSize = (output: string, n: number): string =>
  output.replace(new RegExp(String.raw`(?<!\d)${n}(?!\d)`, 'g'), 'N');

/** The few words of an output that has nothing else but an empty board: a prompt, a title or an apology. */
export function onlyWordsOf(output: string, n: number): string | undefined {
  // A prompt ends with no line break.
  const lines = [...linesOf(withoutSize(output, n).replace(/[:?] */g, '\n'))];
  const words = lines.filter((line) => !EMPTY_ROW.test(line));
  const arePlain = words.every((line) => !/\d/.test(line) && /\p{L}{2}|^N$/u.test(line));
  return arePlain && words.length <= MOST_LINES_OF_WORDS ? words.join('\n') : undefined;
}

/** Whether all that it shows is a board with no queen. */
export function showsEmptyBoard(output: string, n: number): boolean {
  const rows = [...linesOf(output)].filter((line) => EMPTY_ROW.test(line));
  return rows.length === n && onlyWordsOf(output, n) !== undefined;
}

/** For a program that prints these words when it has no board to show. */
export function withSilence(read: Reader, words: string): Reader {
  return (output, sizes) => read(onlyWordsOf(output, sizes[0] ?? 0) === words ? '' : output, sizes);
}
