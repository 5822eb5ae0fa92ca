import { isSolution } from './attacks';

/**
 * One solution of the empty board, in linear time; undefined for N = 2 and 3. Two staircases of knight's
 * moves, after Hoffman, Loessi and Moore (1969), with the repairs that N mod 6 calls for.
 */
export function construct(n: number): number[] | undefined {
  if (n === 2 || n === 3) return undefined;
  const staircase = (first: number): number[] => {
    const columns = new Array<number>(Math.ceil((n - first) / 2));
    for (let step = 0; step < columns.length; step++) columns[step] = first + 2 * step;
    return columns;
  };
  let solution: number[];
  if (n % 6 === 2) solution = staircase(1).concat([2, 0], staircase(6), [4]);
  else if (n % 6 === 3) solution = staircase(3).concat([1], staircase(4), [0, 2]);
  else solution = staircase(1).concat(staircase(0));

  if (solution.length !== n || !isSolution(solution)) throw new Error(`The construction fails for N = ${n}.`);
  return solution;
}
