import assert from 'node:assert/strict';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { writeWholeFile } from '../../../src/editor/solve/wholeFile';

describe('writing an export', () => {
  let folder, target;
  beforeEach(async () => {
    folder = await mkdtemp(path.join(tmpdir(), 'nqueens-export-'));
    target = path.join(folder, '해 목록.txt');
    await writeFile(target, 'before');
  });
  afterEach(() => rm(folder, { recursive: true }));

  async function assertOnlyFileHolds(text) {
    assert.equal((await readdir(folder)).length, 1);
    assert.equal(await readFile(target, 'utf8'), text);
  }

  const inChild = (shell, body) => {
    const script = `
      import { writeWholeFile } from './src/editor/solve/wholeFile.ts';
      await writeWholeFile(process.env.TARGET, async (write) => { ${body} }).catch((error) => console.log(error.code));`;
    const node = [process.execPath, '--import=tsx', '--input-type=module'];
    const [command, ...rest] = shell ? ['sh', '-c', `${shell} && exec "$@"`, 'sh', ...node] : node;
    return execa(command, rest, { input: script, env: { TARGET: target } });
  };

  it('replaces the file only when it is complete', async () => {
    await writeWholeFile(target, async (write) => {
      await write('a');
      assert.equal(await readFile(target, 'utf8'), 'before');
      await write('b');
    });
    await assertOnlyFileHolds('ab');
  });

  it('changes nothing when cancelled', async () => {
    const cancelled = writeWholeFile(target, (write) =>
      write('a').then(() => AbortSignal.abort().throwIfAborted()),
    );
    await assert.rejects(cancelled, { name: 'AbortError' });
    await assertOnlyFileHolds('before');
  });

  it('changes nothing when the disk takes no more', async function () {
    if (process.platform === 'win32') this.skip();
    const { stdout } = await inChild('ulimit -f 2000', `for (;;) await write('x'.repeat(100_000));`);
    assert.equal(stdout, 'EFBIG');
    await assertOnlyFileHolds('before');
  });

  it('changes nothing when the process exits', async () => {
    await inChild(undefined, `await write('a'); process.exit(0);`);
    await assertOnlyFileHolds('before');
  });
});
