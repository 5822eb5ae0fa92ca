import assert from 'node:assert/strict';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { FindStore } from '../../../src/editor/practice/findStore';
import { construct } from '../../../src/queens/construction';
import { eventually } from '../../support/eventually';
import { allSolutions } from '../../support/oracle';

describe('practice progress store', () => {
  let root;
  beforeEach(async () => (root = await mkdtemp(path.join(tmpdir(), 'nqueens-finds-'))));
  afterEach(() => rm(root, { recursive: true, force: true }));
  const [first, second] = allSolutions(4);

  it('starts empty, and keeps each solution once, up to the largest board', async () => {
    const store = new FindStore(root);
    assert.deepEqual(await store.all(), []);
    for (const solution of [construct(32), second, first, second, [0]]) await store.add(solution);
    assert.deepEqual(await new FindStore(root).all(), [[0], first, second, construct(32)]);
  });

  it('loses nothing when two windows write at once', async () => {
    const solutions = allSolutions(8);
    const shares = [solutions.slice(0, 60), solutions.slice(30)];
    await Promise.all(
      shares.flatMap((share) => {
        const store = new FindStore(root);
        return share.map((solution) => store.add(solution));
      }),
    );
    assert.deepEqual(await new FindStore(root).all(), solutions);
  });

  it('reads format 1, and neither reads nor removes anything else', async () => {
    const foreign = ['.DS_Store', '.found', '130.found', '0123.found', '1302.fo', '2031.found.bak'];
    await mkdir(path.join(root, 'v1', '2031.found'), { recursive: true });
    for (const name of [...foreign, '1302.found']) await writeFile(path.join(root, 'v1', name), '\0junk');
    const store = new FindStore(root);
    assert.deepEqual(await store.all(), [[1, 3, 0, 2]]);
    await store.remove(await store.all());
    assert.deepEqual((await readdir(path.join(root, 'v1'))).sort(), [...foreign, '2031.found'].sort());
  });

  it('removes what it is told to, even if another window already has', async () => {
    const store = new FindStore(root);
    await Promise.all([store.add(first), store.add(second)]);
    await Promise.all([store.remove([first]), new FindStore(root).remove([first])]);
    assert.deepEqual(await store.all(), [second]);
  });

  it('refuses what is not a solution', async () => {
    for (const board of [[], [0, 1], [1, 3, 0, 2.5], construct(33)])
      await assert.rejects(new FindStore(root).add(board), RangeError);
    assert.deepEqual(await readdir(root), []);
  });

  it("reports another window's first find", async () => {
    const store = new FindStore(root);
    const watching = new AbortController();
    let seen;
    store.watch(async () => (seen = await store.all()), watching.signal);
    try {
      await eventually(() => assert.deepEqual(seen, []));
      await new FindStore(root).add(first);
      await eventually(() => assert.deepEqual(seen, [first]));
    } finally {
      watching.abort();
    }
  });
});
