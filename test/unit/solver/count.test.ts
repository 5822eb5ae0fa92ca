import assert from 'node:assert/strict';
import fc from 'fast-check';
import { emptyBoard, range } from '../../../src/queens/position';
import { countPieces, requireMemory } from '../../../src/solver/counting';
import { planCount } from '../../../src/solver/plan';
import { splitPlan } from '../../../src/solver/plan/splitPlan';
import { walkPlan } from '../../../src/solver/plan/walkPlan';
import { rowsOf } from '../../../src/solver/rows';
import { readOeis } from '../../support/oeis';
import { allSolutions } from '../../support/oracle';
import { position, seeded } from '../../support/properties';
import { solverForSuite } from '../../support/solver';

describe('counting', () => {
  const solver = solverForSuite();
  const oeis = readOeis();
  const countBy = (plan, start) =>
    countPieces(solver.pool, plan(rowsOf(start)).pieces(2), {
      threads: 2,
      signal: new AbortController().signal,
    });

  it('gives the published counts, all and distinct', async () => {
    for (let n = 1; n <= 18; n++) {
      const { all, distinct } = oeis.get(n);
      assert.deepEqual(await solver.countWithDistinct(n), { all, distinct }, `N=${n}`);
    }
  });

  for (const [name, plan] of Object.entries({ 'the colour split': splitPlan, 'the walk': walkPlan })) {
    it(`counts empty boards by ${name}`, async () => {
      for (let n = 1; n <= 13; n++)
        assert.equal(await countBy(plan, emptyBoard(n)), oeis.get(n).all, `N=${n}`);
    });

    it(`agrees with the oracle on any position, by ${name}`, async () => {
      await fc.assert(
        fc.asyncProperty(position(1, 10, { queens: 2 }), async (start) => {
          assert.equal(await countBy(plan, start), BigInt(allSolutions(start.n, start).length));
        }),
        seeded(150),
      );
    });

    it(`uses every bit of the largest boards, by ${name}`, async () => {
      const freed = fc
        .integer({ min: 29, max: 32 })
        .chain((n) => fc.tuple(fc.constant(n), fc.subarray(range(n), { minLength: 10, maxLength: 13 })));
      await fc.assert(
        fc.asyncProperty(freed, async ([n, freeRows]) => {
          const solved = await solver.complete({ n, queens: [], blocked: [[0, 0]] });
          const queens = solved
            .map((column, row) => [row, column])
            .filter(([row]) => !freeRows.includes(row));
          const start = { n, queens, blocked: [] };
          assert.equal(await countBy(plan, start), BigInt(allSolutions(n, start).length));
        }),
        seeded(12),
      );
    });
  }

  it('splits a large board by its first queen into counts that add up to the published one', async () => {
    let total = 0n;
    for (const column of range(15))
      total += await solver.count({ n: 15, queens: [[6, column]], blocked: [] });
    assert.equal(total, oeis.get(15).all);
  });

  it('gives 0 for queens that clash, at once even on the largest board', async () => {
    for (const other of [
      [0, 9],
      [9, 0],
      [9, 9],
    ]) {
      assert.equal(await solver.count({ n: 32, queens: [[0, 0], other], blocked: [] }), 0n);
    }
    assert.equal(await solver.count({ n: 32, queens: [[31, 5]], blocked: [[31, 5]] }), 0n);
    assert.equal(await solver.count({ n: 32, queens: [], blocked: range(32).map((row) => [row, 7]) }), 0n);
    assert.equal(
      await solver.count({ n: 32, queens: [], blocked: range(32).map((column) => [31, column]) }),
      0n,
    );
  });

  it('counts the completions through each square', async () => {
    const start = { n: 8, queens: [[2, 4]], blocked: [[0, 0]] };
    const boards = allSolutions(8, start);
    const expected = range(8).map((r) =>
      range(8).map((c) => BigInt(boards.filter((board) => board[r] === c).length)),
    );
    assert.deepEqual(await solver.countsBySquare(start), expected);
    for (const row of await solver.countsBySquare(emptyBoard(13))) {
      assert.equal(
        row.reduce((a, b) => a + b),
        oeis.get(13).all,
      );
    }
  });

  it('refuses a count that the machine has no memory for, before any worker starts', async () => {
    const plan = planCount(rowsOf(emptyBoard(22)));
    requireMemory(plan, 2, 200e6);
    assert.throws(() => requireMemory(plan, 64, 200e6), { name: 'SolverError', message: /memory/ });
    solver.pool.stopWorkers();
    await assert.rejects(solver.count(emptyBoard(32)), { name: 'SolverError', message: /memory/ });
    assert.equal(solver.pool.workers.length, 0);
  });
});
