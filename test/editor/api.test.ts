import assert from 'node:assert/strict';
import path from 'node:path';
import * as vscode from 'vscode';
import { api, extension } from '../support/extension';
import { readOeis } from '../support/oeis';
import { allSolutions, solves } from '../support/oracle';

describe('the exported API', () => {
  let queens;
  before(async () => (queens = await api()));

  it('counts', async () => {
    const oeis = readOeis(path.join(extension().extensionPath, 'test/fixtures/oeis.tsv'));
    for (const n of [1, 2, 8, 16, 17]) assert.equal(await queens.count(n), oeis.get(n).all);
    assert.equal(await queens.count(14, { threads: 1 }), oeis.get(14).all);
    const position = { queens: [[3, 3]], blocked: [[0, 1]] };
    assert.equal(await queens.count(9, position), BigInt(allSolutions(9, position).length));
    assert.equal(
      await queens.count(8, {
        queens: [
          [0, 0],
          [1, 1],
        ],
      }),
      0n,
    );
  });

  it('lists 100 solutions unless told otherwise', async () => {
    assert.deepEqual(await queens.solutions(9), allSolutions(9).slice(0, 100));
    assert.deepEqual(await queens.solutions(9, { offset: 350, limit: 10_000 }), allSolutions(9).slice(350));
  });

  it('completes small, large and huge boards', async () => {
    const position = {
      queens: [
        [0, 0],
        [63, 5],
      ],
      blocked: [[1, 2]],
    };
    assert.ok(solves(await queens.complete(64, position), 64, position));
    assert.ok(solves(await queens.complete(99_999), 99_999));
    assert.equal(await queens.complete(4, { queens: [[0, 0]] }), undefined);
  });

  it('rejects bad arguments with a RangeError', async () => {
    const calls = [
      ...[0, -1, 8.5, NaN, '8', undefined, 33].flatMap((n) => [queens.count(n), queens.solutions(n)]),
      ...[[8, 0], [0, -1], [0.5, 0], [0], null].flatMap((square) => [
        queens.count(8, { queens: [square] }),
        queens.complete(8, { blocked: [square] }),
      ]),
      ...[{ limit: 10_001 }, { limit: -1 }, { offset: -1 }, { offset: 0.5 }].map((page) =>
        queens.solutions(8, page),
      ),
      queens.count(8, { threads: 0 }),
      queens.complete(1_000_001),
      queens.complete(101, { queens: [[0, 0]] }),
    ];
    await Promise.all(calls.map((call) => assert.rejects(call, RangeError)));
  });

  it("rejects with the signal's reason", async () => {
    const signal = AbortSignal.timeout(100);
    await assert.rejects(queens.count(22, { signal }), (error) => error === signal.reason);
  });

  it('refuses a bad N given to a command, with the range', async () => {
    await assert.rejects(vscode.commands.executeCommand('nqueens.solve', 1_000_001), /from 1 to 1,000,000/);
    await assert.rejects(vscode.commands.executeCommand('nqueens.watch', 11), /from 1 to 10\./);
  });
});
