import type { Solution } from './position';

/** The same board read the other way: the index becomes the column and the value the row. */
export function transpose(solution: Solution): number[] {
  const rows = new Array<number>(solution.length);
  solution.forEach((column, row) => (rows[column] = row));
  return rows;
}

export function compareSolutions(a: Solution, b: Solution): number {
  const row = a.findIndex((column, index) => column !== b[index]);
  return row < 0 ? 0 : (a[row] ?? 0) - (b[row] ?? 0);
}

/** A solution under the eight rotations and reflections of the board, itself first. */
export function images(solution: Solution): Solution[] {
  const last = solution.length - 1;
  return [solution, transpose(solution)]
    .flatMap((image) => [image, image.toReversed()])
    .flatMap((image) => [image, image.map((column) => last - column)]);
}

/** Whether a solution stands for its family: it is the first of its images in lexicographic order. */
export function isDistinct(solution: Solution): boolean {
  // An image starts with the distance from an edge queen to a corner, which settles most solutions at once.
  const last = solution.length - 1;
  const [first = 0] = solution;
  const edgeQueens = [first, solution[last] ?? 0, solution.indexOf(0), solution.indexOf(last)];
  if (edgeQueens.some((place) => Math.min(place, last - place) < first)) return false;
  if (edgeQueens.slice(1).every((place) => Math.min(place, last - place) > first)) return true;
  return images(solution).every((image) => compareSolutions(solution, image) <= 0);
}
