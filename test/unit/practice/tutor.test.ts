import assert from 'node:assert/strict';
import { Tutor } from '../../../src/editor/practice/tutor';
import { allSolutions } from '../../support/oracle';
import { solverForSuite } from '../../support/solver';

describe('practice tutor', () => {
  const published = { count: '39029188884', source: 'published' };
  const tutor = new Tutor(solverForSuite(), async (n) => (n === 20 ? published : undefined));
  const position = { n: 9, queens: [[4, 2]], blocked: [[0, 0]] };
  const completions = allSolutions(9, position);

  it('counts the solutions that remain, in all and on each square', async () => {
    const count = await tutor.answer({ kind: 'count', position });
    assert.deepEqual(count, { count: String(completions.length), source: 'computed' });
    const lines = [...completions[0].keys()];
    assert.deepEqual(
      await tutor.answer({ kind: 'squares', position }),
      lines.map((r) => lines.map((c) => String(completions.filter((board) => board[r] === c).length))),
    );
  });

  it('numbers solutions from 1', async () => {
    for (const [index, solution] of allSolutions(7).entries())
      assert.equal(await tutor.answer({ kind: 'number', solution }), String(index + 1));
  });

  it('uses a known total for the empty board only, and keeps its source', async () => {
    const empty = { kind: 'count', position: { n: 20, queens: [], blocked: [] } };
    assert.equal(await tutor.expectedMs(empty), 0);
    assert.deepEqual(await tutor.answer(empty), published);
    const clash = {
      n: 20,
      queens: [
        [0, 0],
        [1, 1],
      ],
      blocked: [],
    };
    assert.deepEqual(await tutor.answer({ kind: 'count', position: clash }), {
      count: '0',
      source: 'computed',
    });
  });

  it('estimates only what may be long', async () => {
    assert.equal(await tutor.expectedMs({ kind: 'squares', position }), 0);
    const large = { n: 22, queens: [[0, 3]], blocked: [] };
    assert.equal(await tutor.expectedMs({ kind: 'hint', position: large, given: [], index: 'row' }), 0);
    assert.ok((await tutor.expectedMs({ kind: 'squares', position: large })) > 60_000);
  });
});
