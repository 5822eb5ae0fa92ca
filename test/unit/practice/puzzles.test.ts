import assert from 'node:assert/strict';
import { makePuzzle } from '../../../src/editor/practice/puzzles';
import { seededRandom } from '../../../src/queens/random';
import { allSolutions } from '../../support/oracle';
import { solverForSuite } from '../../support/solver';

describe('practice puzzles', () => {
  const solver = solverForSuite();

  it('has exactly one completion, for every N that has solutions', async () => {
    for (let n = 1; n <= 32; n++) {
      const queens = await makePuzzle(solver, n, seededRandom(n));
      if (n === 2 || n === 3) assert.equal(queens, undefined);
      else assert.equal(allSolutions(n, { queens }).length, 1, `N = ${n}`);
      assert.ok((queens?.length ?? 0) < n, 'something is left to solve');
    }
  });

  it('gives no queen that could be spared', async () => {
    for (let n = 4; n <= 10; n++) {
      const given = await makePuzzle(solver, n, seededRandom(100 + n));
      for (const spared of given)
        assert.ok(allSolutions(n, { queens: given.filter((queen) => queen !== spared) }).length > 1);
    }
  });

  it('can lead to every solution of a board', async () => {
    const random = seededRandom(1);
    const reached = new Set();
    for (let puzzle = 0; puzzle < 100; puzzle++)
      reached.add(String(allSolutions(5, { queens: await makePuzzle(solver, 5, random) })));
    assert.equal(reached.size, allSolutions(5).length);
  });

  it('can be cancelled', async () => {
    const controller = new AbortController();
    const puzzle = makePuzzle(solver, 32, seededRandom(1), controller.signal);
    controller.abort();
    await assert.rejects(puzzle, { name: 'AbortError' });
  });
});
