import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findHint } from '../../../src/editor/practice/hints';
import { allSolutions, solves } from '../../support/oracle';
import { seeded, square } from '../../support/properties';
import { solverForSuite } from '../../support/solver';

const without = (squares, unwanted) => squares.filter((a) => !unwanted.some((b) => String(a) === String(b)));
const distinctSquares = (n, maxLength) =>
  fc.uniqueArray(square(n), { maxLength, selector: String, size: 'max' });

/** A board as the page can make it: the given queens are part of a solution, and no square has two things. */
const board = fc.integer({ min: 2, max: 8 }).chain((n) =>
  fc
    .tuple(fc.nat(), fc.nat(2), distinctSquares(n, 4), distinctSquares(n, 10))
    .map(([pick, givenCount, placed, blocked]) => {
      const solutions = allSolutions(n);
      const given = (solutions[pick % solutions.length] ?? []).slice(0, givenCount).map((c, r) => [r, c]);
      const queens = [...given, ...without(placed, given)];
      return { position: { n, queens, blocked: without(blocked, queens) }, given };
    }),
);

describe('practice hints', () => {
  const solver = solverForSuite();
  const hintFor = (n, queens, { index = 'row', signal } = {}) =>
    findHint(solver, { position: { n, queens, blocked: [] }, given: [], index }, signal);

  it('says only what is true of the board', async () => {
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(board, async ({ position, given }) => {
        const { n, queens } = position;
        const solvable = (queens, blocked = position.blocked) =>
          allSolutions(n, { queens, blocked }).length > 0;
        const hint = await findHint(solver, { position, given, index: 'row' });
        seen.add(hint.queens?.length > 1 ? 'take-back-several' : hint.kind);

        if (hint.kind === 'place') {
          assert.ok(queens.every(([row]) => row !== hint.square[0]));
          assert.ok(solvable([...queens, hint.square]));
        } else if (hint.kind === 'take-back') {
          const kept = without(queens, hint.queens);
          assert.deepEqual(without(given, kept), [], 'a given queen stays');
          assert.ok(solvable(kept));
          assert.ok(
            hint.queens.every((queen) => !solvable([...kept, queen])),
            'none of them could stay',
          );
          const oneIsEnough = without(queens, given).some((queen) => solvable(without(queens, [queen])));
          assert.equal(hint.queens.length === 1, oneIsEnough);
        } else {
          assert.ok(!solvable(given));
          assert.equal(hint.kind, solvable(given, []) ? 'unblock' : 'unsolvable');
        }
      }),
      seeded(400),
    );
    assert.deepEqual([...seen].sort(), ['place', 'take-back', 'take-back-several', 'unblock', 'unsolvable']);
  });

  it('names an older queen when taking back the newest would not help', async () => {
    assert.deepEqual(
      await hintFor(4, [
        [0, 0],
        [1, 3],
      ]),
      { kind: 'take-back', queens: [[0, 0]] },
    );
  });

  it('names the newest queen when either would do', async () => {
    assert.deepEqual(
      await hintFor(4, [
        [0, 1],
        [0, 2],
      ]),
      { kind: 'take-back', queens: [[0, 2]] },
    );
  });

  it("fills the array's first empty entry, in either notation", async () => {
    assert.deepEqual((await hintFor(4, [[0, 1]])).square, [1, 3]);
    assert.deepEqual((await hintFor(4, [[0, 1]], { index: 'column' })).square, [2, 0]);
  });

  it('leads to a solution of a board too large to count', async () => {
    const queens = [[5, 9]];
    let hint;
    while ((hint = await hintFor(32, queens)).kind === 'place') queens.push(hint.square);
    assert.equal(hint.kind, 'solved');
    assert.ok(
      solves(
        queens.toSorted((a, b) => a[0] - b[0]).map(([, column]) => column),
        32,
      ),
    );
  });

  it('can be cancelled', async () => {
    const controller = new AbortController();
    const hint = hintFor(
      32,
      [
        [0, 0],
        [1, 1],
      ],
      { signal: controller.signal },
    );
    controller.abort();
    await assert.rejects(hint, { name: 'AbortError' });
  });
});
