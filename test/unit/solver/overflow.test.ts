import assert from 'node:assert/strict';
import { emptyBoard, range } from '../../../src/queens/position';
import { maskOf, rowsOf } from '../../../src/solver/rows';
import { exactly } from '../../../src/solver/worker/countSplit';
import { readOeis } from '../../support/oeis';
import { solverForSuite } from '../../support/solver';

describe('tallies and sums', () => {
  const solver = solverForSuite();

  // Every other row and column of a large board is a smaller board, whose solutions all land in one tally.
  for (const parity of [0, 1]) {
    it(`carries a tally past 8 and 16 bits, on ${parity ? 'odd' : 'even'} columns`, async () => {
      const lines = (all) => ({ all, sets: [{ mask: all, rank: 0, weight: 1 }] });
      const used = lines(maskOf(range(13).map((step) => 6 + 2 * step + parity)));
      const [even, odd] = parity ? [lines(0), used] : [used, lines(0)];
      const split = { evenRows: even, evenColumns: even, oddRows: odd, oddColumns: odd, rowsSwap: false };
      const task = { kind: 'split', rows: rowsOf(emptyBoard(32)), split };
      const count = await solver.pool.run(task, { threads: 1, signal: new AbortController().signal });
      assert.equal(count, readOeis().get(13).all);
      assert.ok(count > 2n ** 16n);
    });
  }

  it('trusts the last tally and sum that fit, and fails on the first that may not', () => {
    assert.equal(exactly(2 ** 53 - 1, 2 ** 31 - 1), 2n ** 53n - 1n);
    assert.throws(() => exactly(2 ** 53, 1), /too large/);
    assert.throws(() => exactly(1, 2 ** 31), /too large/);
  });
});
