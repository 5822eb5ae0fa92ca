import assert from 'node:assert/strict';
import fc from 'fast-check';
import { clashes } from '../../../src/queens/attacks';
import { emptyBoard, range } from '../../../src/queens/position';
import { allSolutions, solves } from '../../support/oracle';
import { position, seeded } from '../../support/properties';
import { solverForSuite } from '../../support/solver';

describe('completing', () => {
  const solver = solverForSuite();

  it('constructs a solution of every empty board that has one', async () => {
    for (const n of [1, ...range(300).map((step) => step + 4), 99_999, 999_998, 1_000_000]) {
      assert.ok(solves(await solver.complete(emptyBoard(n)), n), `N=${n}`);
    }
    assert.equal(await solver.complete(emptyBoard(2)), undefined);
    assert.equal(await solver.complete(emptyBoard(3)), undefined);
  });

  it('says "none" exactly when the oracle finds none', async () => {
    await fc.assert(
      fc.asyncProperty(position(1, 10, { queens: 3, blocked: 30 }), async (start) => {
        const found = await solver.complete(start);
        if (found) assert.ok(solves(found, start.n, start));
        else assert.deepEqual(allSolutions(start.n, start), []);
      }),
      seeded(400),
    );
  });

  it('completes a few queens among blocked squares on large boards', async () => {
    const peaceful = position(40, 100, { queens: 8, blocked: 200 }).filter(
      ({ queens, blocked }) =>
        !clashes(queens).length && !queens.some((q) => blocked.some((b) => `${b}` === `${q}`)),
    );
    await fc.assert(
      fc.asyncProperty(peaceful, async (start) =>
        assert.ok(solves(await solver.complete(start), start.n, start)),
      ),
      seeded(40),
    );
  });

  it('proves that 30 rows cannot share 29 columns, without trying every order', async () => {
    const blocked = range(30).flatMap((row) => range(71).map((step) => [3 * row, 29 + step]));
    assert.equal(await solver.complete({ n: 100, queens: [], blocked }), undefined);
  });

  it('keeps searching a hard case until it is cancelled, rather than say "none"', async () => {
    // Every line has room on the white squares alone, so only a search could refute this.
    const squares = range(61).flatMap((row) => range(61).map((column) => [row, column]));
    const blocked = squares.filter(([row, column]) => (row + column) % 2);
    const signal = AbortSignal.timeout(300);
    await assert.rejects(solver.complete({ n: 61, queens: [], blocked }, { signal }), {
      name: 'TimeoutError',
    });
  });
});
