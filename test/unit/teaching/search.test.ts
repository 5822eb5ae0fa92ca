import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sharedLine } from '../../../src/queens/attacks';
import { compareStrategies } from '../../../src/queens/teaching/comparison';
import { MISTAKES, STRATEGIES } from '../../../src/queens/teaching/methods';
import { overlookedAttack } from '../../../src/queens/teaching/overlooked';
import { firstDisagreement, Search } from '../../../src/queens/teaching/search';
import { treeOf } from '../../../src/queens/teaching/tree';
import { readOeis } from '../../support/oeis';
import { allSolutions } from '../../support/oracle';
import { seeded } from '../../support/properties';

const METHODS = [...STRATEGIES, ...MISTAKES];

/** A plain recursion that writes down everything it does, and shares no code with the product. */
function plainTrace(n, method) {
  const trace = [];
  const placed = [];
  const totals = [];
  const work = { steps: 0, nodes: 0, squares: 0, boards: 0, comparisons: 0, backtracks: 0, solutions: 0 };
  const note = (kind) => {
    work.steps++;
    trace.push({ kind, placed: [...placed], totals: [...totals], work: { ...work } });
  };
  const compared = (result) => (work.comparisons++, result);
  const hits = (r, c, row, column) => compared(c === column || Math.abs(c - column) === Math.abs(r - row));
  const flag = (line, row, column) => compared(placed.some((c, r) => line(r, c) === line(row, column)));
  const lines = [(r, c) => c, (r, c) => r + c, (r, c) => r - c];
  const rejects = {
    permutations: (row, column) => flag(lines[0], row, column),
    flags: (row, column) => lines.some((line) => flag(line, row, column)),
    scan: (row, column) => placed.some((c, r) => hits(r, c, row, column)),
    'no-abs': (row, column) => placed.some((c, r) => compared(c === column || column - c === row - r)),
    'reads-empty': (row, column) =>
      [...placed, ...Array(n - row).fill(-1)].some((c, r) => hits(r, c, row, column)),
  }[method];
  const fails = () =>
    ['brute', 'permutations'].includes(method) &&
    placed.some((column, row) => placed.slice(0, row).some((c, r) => hits(r, c, row, column)));

  (function place(row) {
    work.nodes++;
    totals.push(0);
    if (row === n) {
      work.boards++;
      work.solutions += totals[row] = fails() ? 0 : 1;
      note(totals[row] ? 'solution' : 'invalid');
      return totals.pop();
    }
    note('call');
    for (let column = 0; column < n; column++) {
      work.squares++;
      const rejected = rejects?.(row, column);
      if (rejects) note(rejected ? 'reject' : 'accept');
      if (rejected) continue;
      placed.push(column);
      note('place');
      totals[row] += place(row + 1);
      note('add');
      placed.pop();
      work.backtracks++;
      note('backtrack');
    }
    note('return');
    return totals.pop();
  })(0);
  note('done');
  return trace;
}

const observed = ({ kind, board, stack, work }) => ({
  kind,
  placed: board.filter((column) => column >= 0),
  totals: stack.map(({ total }) => total),
  work,
});

describe('the teaching searches', () => {
  for (const method of METHODS) {
    it(`${method} takes the steps of a plain recursion`, () => {
      for (let n = 1; n <= 5; n++) {
        const steps = [...new Search(n, method).stepsFrom('steps', 1)];
        assert.deepEqual(steps.map(observed), plainTrace(n, method));
      }
    });

    it(`${method} jumps to the step that running there would reach, by any counter`, () => {
      const n = method === 'brute' ? 5 : 7;
      const search = new Search(n, method);
      const trace = plainTrace(n, method);
      assert.deepEqual(search.total, trace.at(-1).work);
      const counters = fc.constantFrom('steps', 'nodes', 'squares', 'backtracks', 'solutions');
      const targets = counters.chain((counter) =>
        fc.tuple(fc.constant(counter), fc.integer({ min: 1, max: search.total[counter] + 1 })),
      );
      fc.assert(
        fc.property(targets, ([counter, target]) => {
          const found = search.find(counter, target);
          const expected = trace.find(({ work }) => work[counter] >= target);
          assert.deepEqual(found && observed(found), expected);
        }),
        seeded(200),
      );
    });
  }

  it('names a queen that is on the board and attacks the refused square', () => {
    for (const strategy of STRATEGIES) {
      const steps = [...new Search(5, strategy).stepsFrom('steps', 1)];
      const refusals = steps.filter(({ kind }) => kind === 'reject' || kind === 'invalid');
      assert.ok(refusals.length > 0);
      for (const { kind, board, square, attack } of refusals) {
        assert.equal(board[attack.from[0]], attack.from[1]);
        assert.deepEqual(attack.to, kind === 'reject' ? square : [attack.to[0], board[attack.to[0]]]);
        assert.equal(sharedLine(attack.from, attack.to), attack.line);
      }
    }
  });

  it('reaches every solution among the 10^10 boards of brute force, in bounded memory', () => {
    const search = new Search(10, 'brute');
    const remembered = search.rememberedSubtrees;
    assert.equal(search.total.boards, 1e10);
    assert.ok(remembered < 1500);
    allSolutions(10).forEach((solution, index) => {
      const { board, work } = search.find('solutions', index + 1);
      assert.deepEqual(board, solution);
      // Brute force counts up in base N, so a board's digits say how many came before it.
      assert.equal(work.boards, Number(solution.join('')) + 1);
      assert.equal(search.at(work.steps - 1).kind, 'place');
    });
    assert.equal(search.find('solutions', 725), undefined);
    assert.equal(search.rememberedSubtrees, remembered);
  });

  it('gives the nearest end for a step outside the search', () => {
    const search = new Search(4, 'scan');
    assert.equal(search.at(0).work.steps, 1);
    assert.equal(search.at(1e15).kind, 'done');
  });

  it('points out an attack on every board that a test without abs wrongly counts', () => {
    const counted = [...new Search(6, 'no-abs').stepsFrom('steps', 1)].filter(
      ({ kind }) => kind === 'solution',
    );
    const unchallenged = counted
      .filter((step) => !overlookedAttack('no-abs', step))
      .map(({ board }) => board);
    assert.ok(counted.length > unchallenged.length);
    assert.deepEqual(unchallenged, allSolutions(6));
  });

  it('finds where each mistake first matters', () => {
    const right = new Search(4, 'scan');
    const parting = (mistake) => {
      const wrong = new Search(4, mistake);
      const number = firstDisagreement(right, wrong);
      return [right.at(number).kind, wrong.at(number).kind, wrong.at(number).square, wrong.at(number).attack];
    };
    assert.deepEqual(parting('no-abs'), ['reject', 'accept', [2, 1], undefined]);
    const phantom = { from: [1, -1], to: [0, 0], line: 'diagonal' };
    assert.deepEqual(parting('reads-empty'), ['accept', 'reject', [0, 0], phantom]);
    assert.equal(firstDisagreement(new Search(1, 'scan'), new Search(1, 'no-abs')), undefined);
  });
});

describe('the comparison of strategies', () => {
  it('has the published node counts, N^N boards and N! boards', () => {
    const oeis = readOeis();
    for (let n = 1, factorial = 1; n <= 10; factorial *= ++n) {
      const { brute, permutations, scan, flags } = compareStrategies(n);
      const { nodes, all } = oeis.get(n);
      assert.deepEqual(
        [brute.boards, permutations.boards, scan.boards, scan.nodes, flags.nodes],
        [n ** n, factorial, Number(all), Number(nodes), Number(nodes)],
      );
    }
  });

  it('counts the squares tried, in all and up to the first solution', () => {
    const { scan, flags } = compareStrategies(8);
    assert.deepEqual([scan.squares, scan.squaresToFirst], [15_720, 876]);
    assert.deepEqual([flags.squares, flags.squaresToFirst], [15_720, 876]);
    assert.equal(compareStrategies(3).scan.squaresToFirst, undefined);
  });
});

describe('the search tree', () => {
  const pathOf = (node) => (node.parent ? [...pathOf(node.parent), node.column] : []);

  it('has a node for each call, and the solutions as leaves', () => {
    for (const [n, strategy] of [
      [6, 'scan'],
      [5, 'permutations'],
      [4, 'brute'],
    ]) {
      const search = new Search(n, strategy);
      const { nodes, leaves } = treeOf(search);
      assert.equal(nodes.length, search.total.nodes);
      assert.deepEqual(nodes.filter(({ outcome }) => outcome === 'solution').map(pathOf), allSolutions(n));
      const places = nodes.filter(({ outcome }) => outcome !== 'branch').map(({ x }) => x);
      assert.deepEqual(places, [...Array(leaves).keys()]);
      for (const node of nodes) {
        assert.deepEqual(observed(search.at(node.first)).placed, pathOf(node));
        assert.deepEqual(observed(search.at(node.last)).placed, pathOf(node));
      }
    }
  });

  it('is not built when it is too large to read', () => {
    assert.equal(treeOf(new Search(10, 'brute')), undefined);
  });
});
