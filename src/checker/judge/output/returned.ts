// What a course's own function gave back, as text for the readers of a program's output.
import { RESULT_MARK } from '../../languages/language';
import type { Reader } from './answer';
import { boardOfColumns } from './board';
import { linesOf } from './lines';

export function printedPart(output: string): string {
  return output.split(RESULT_MARK, 1)[0] ?? '';
}

const valueIn = (output: string): string => output.split(RESULT_MARK)[1]?.trim() ?? '';

const STATUS = /^(?:None|null|undefined|\(\)|kotlin\.Unit|true|)$/i;

/** The board that an object showed after its method returned true. */
export function shownPart(output: string): string | undefined {
  return /^true\r?\n([^]*)/i.exec(output.split(RESULT_MARK)[1] ?? '')?.[1];
}

/** Each innermost list gets a line of its own. */
export function returnedPart(output: string): string {
  const value = valueIn(output);
  const shown = shownPart(output);
  if (shown?.trim()) return shown;
  if (/^(?:\[\]|None|null|undefined|<nil>|false)$/i.test(value)) return 'No solution';
  return value.replace(/\[/g, '\n[').replace(/\]/g, ']\n');
}

/** A function that prints its answer may still return a status, a truth value or nothing. */
function answersByPrinting(output: string): boolean {
  const value = valueIn(output);
  const isStatus = STATUS.test(value) || /^(?:false|-?[01])$/i.test(value);
  return value === '' || (isStatus && printedPart(output).trim() !== '');
}

const partOf = (output: string): typeof printedPart =>
  answersByPrinting(output) ? printedPart : returnedPart;

/** Finds the answer where this run has it. One that crashed or told nothing leaves that open for a mended copy. */
export function answerPartLike(first: string): (output: string) => string {
  const isOpen = !first.includes(RESULT_MARK) || (returnsNoAnswer(first) && !printedPart(first).trim());
  return isOpen ? (output) => partOf(output)(output) : partOf(first);
}

export const returnsFalse = (output: string): boolean => /^false$/i.test(valueIn(output));

/** It came back, and told nothing of what it had found. */
export const returnsNoAnswer = (output: string): boolean =>
  output.includes(RESULT_MARK) && STATUS.test(valueIn(output));

/** One solution a line, as digits from 0, and then the count that was returned. */
export const digitLinesReader: Reader = (output) => {
  const lines = [...linesOf(printedPart(output))];
  const solutions = lines.filter((line) => /^\d+$/.test(line));
  const boards = solutions.map((line) => boardOfColumns(Array.from(line, (digit) => Number(digit) + 1)));
  return [{ count: returnedPart(output), boards, hasExtraOutput: solutions.length < lines.length }];
};
