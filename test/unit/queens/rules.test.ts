import assert from 'node:assert/strict';
import fc from 'fast-check';
import { clashes, isSolution, openColumns } from '../../../src/queens/attacks';
import { formatArray, formatGrid, parseWholeNumber } from '../../../src/queens/notation';
import { squaresOf } from '../../../src/queens/position';
import { publishedCounts } from '../../../src/queens/published';
import { isDistinct } from '../../../src/queens/symmetry';
import { readOeis } from '../../support/oeis';
import { allSolutions, solves } from '../../support/oracle';
import { position, seeded } from '../../support/properties';

describe('the rules', () => {
  it('accepts exactly the boards that the oracle accepts', () => {
    const boards = fc.oneof(fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }), fc.array(fc.nat(5)));
    fc.assert(
      fc.property(boards, (board) => {
        assert.equal(isSolution(board), solves(board, board.length));
        if (board.every((column) => column < board.length)) {
          assert.equal(clashes(squaresOf(board)).length === 0, solves(board, board.length));
        }
      }),
      seeded(500),
    );
  });

  it('leaves open every square that a completion uses, and no attacked one', () => {
    fc.assert(
      fc.property(position(1, 7), (start) => {
        const open = openColumns(start);
        const throughOpen = allSolutions(start.n).filter((board) =>
          board.every((c, r) => open[r].includes(c)),
        );
        assert.deepEqual(throughOpen, allSolutions(start.n, start));
      }),
      seeded(),
    );
  });

  it('keeps one solution of each family', () => {
    for (let n = 1; n <= 9; n++) {
      assert.equal(BigInt(allSolutions(n).filter(isDistinct).length), readOeis().get(n).distinct);
    }
  });

  it('bundles the published counts up to 27 and no further', () => {
    for (const [n, { all, distinct }] of readOeis()) assert.deepEqual(publishedCounts(n), { all, distinct });
    assert.equal(publishedCounts(28), undefined);
  });
});

describe('notation', () => {
  it('writes the array by row or column, from 0 or 1', () => {
    assert.equal(formatArray([1, 3, 0, 2], { index: 'row', base: 0 }), '[1, 3, 0, 2]');
    assert.equal(formatArray([1, 3, 0, 2], { index: 'column', base: 1 }), '[3, 1, 4, 2]');
    assert.equal(formatGrid([1, 3, 0, 2]), '. Q . .\n. . . Q\nQ . . .\n. . Q .');
  });

  it('reads whole numbers as people type them', () => {
    assert.deepEqual([' 8 ', '１２', '\u30008', '14,772,512'].map(parseWholeNumber), [8, 12, 8, 14772512]);
    for (const text of ['', '-1', '8.5', '8,5', 'eight', '1e3', '0x10', '1 2', '2³']) {
      assert.equal(parseWholeNumber(text), undefined, text);
    }
  });
});
