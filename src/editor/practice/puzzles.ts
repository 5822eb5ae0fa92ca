import { attacksOn } from '../../queens/attacks';
import { emptyBoard, range, squaresOf, type Solution, type Square } from '../../queens/position';
import { shuffled, type Random } from '../../queens/random';
import type { Solver } from '../../solver/solver';

/**
 * Queens with exactly one completion, none of which can be spared; undefined where N has no solution.
 * It works down from a full board, so every position that it counts is nearly forced, even at N = 32.
 */
export async function makePuzzle(
  solver: Solver,
  n: number,
  random: Random,
  signal?: AbortSignal,
): Promise<Square[] | undefined> {
  if (!(await solver.complete(emptyBoard(n), { signal }))) return undefined;
  let solution: Solution | undefined;
  while (!solution) {
    solution = await solver.complete({ n, queens: scatterQueens(n, random), blocked: [] }, { signal });
  }

  let given = squaresOf(solution);
  for (const queen of shuffled(given, random)) {
    const queens = given.filter((other) => other !== queen);
    if ((await solver.count({ n, queens, blocked: [] }, { signal })) === 1n) given = queens;
  }
  return given;
}

/** A third of a board: enough to vary the solution, and few enough that there usually is one. */
function scatterQueens(n: number, random: Random): Square[] {
  const queens: Square[] = [];
  for (const row of shuffled(range(n), random).slice(0, Math.ceil(n / 3))) {
    const square: Square = [row, random(n)];
    if (attacksOn(square, queens).length === 0) queens.push(square);
  }
  return queens;
}
