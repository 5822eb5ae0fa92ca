import { range, type Solution, type Square } from './position';
import { transpose } from './symmetry';

/** How a person writes the array. It changes what is shown or copied, never what is stored. */
export interface Notation {
  readonly index: 'row' | 'column';
  readonly base: 0 | 1;
}

export function writtenValues(solution: Solution, { index, base }: Notation): number[] {
  return (index === 'row' ? solution : transpose(solution)).map((value) => value + base);
}

/** The array of a board that may be unfinished: for each index, its first queen if it has one. */
export function queensByIndex(
  n: number,
  queens: readonly Square[],
  { index }: Notation,
): (Square | undefined)[] {
  return range(n).map((line) => queens.find((queen) => queen[index === 'row' ? 0 : 1] === line));
}

export function formatArray(solution: Solution, notation: Notation): string {
  return `[${writtenValues(solution, notation).join(', ')}]`;
}

export function formatGrid(solution: Solution): string {
  return solution
    .map((queen) => solution.map((_, column) => (column === queen ? 'Q' : '.')).join(' '))
    .join('\n');
}

/** Maps only the full-width forms: general normalisation would also read "2³" as 23. */
export function toHalfWidth(text: string): string {
  return text.replace(/[！-～]/g, (character) => character.normalize('NFKC'));
}

/** A whole number as people type it: spaces around it, full-width digits, thousands separators. */
export function parseWholeNumber(text: string): number | undefined {
  const typed = toHalfWidth(text).trim();
  return /^(\d+|\d{1,3}(,\d{3})+)$/.test(typed) ? Number(typed.replaceAll(',', '')) : undefined;
}
