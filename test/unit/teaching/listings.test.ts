import assert from 'node:assert/strict';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { currentLine, LANGUAGES, listingOf, textOf } from '../../../src/queens/teaching/listings';
import { termsOf } from '../../../src/queens/teaching/listings/terms';
import { MISTAKES, STRATEGIES } from '../../../src/queens/teaching/methods';
import { Search } from '../../../src/queens/teaching/search';
import { allSolutions } from '../../support/oracle';

const N = 5;
const METHODS = [...STRATEGIES, ...MISTAKES];
const NOTATIONS = [
  { index: 'row', base: 0 },
  { index: 'column', base: 1 },
];
const PROGRAMS = METHODS.flatMap((method) =>
  NOTATIONS.map((notation) => ({
    name: `${method}_${notation.index}`.replace('-', '_'),
    method,
    listing: (language) => listingOf(language, termsOf(N, method, notation)),
  })),
);

/** Prints the number of each line that Python really runs, and of each function that it enters. */
const TRACER = `
import sys
def trace(frame, event, _):
  if event in ('line', 'call'): print(frame.f_lineno, file=sys.stderr)
  return trace
program = compile(sys.stdin.read(), 'listing', 'exec')
sys.settrace(trace)
exec(program, {})
`;

describe('the listings', () => {
  let folder;
  before(async () => (folder = await mkdtemp(path.join(tmpdir(), 'nqueens-listings-'))));
  after(() => rm(folder, { recursive: true, force: true }));

  async function assertCounts(run) {
    for (const program of PROGRAMS) {
      const { name, method } = program;
      const right = allSolutions(N).length;
      const shown = new Search(N, method).total.solutions;
      assert.equal(shown === right, !MISTAKES.includes(method), name);
      assert.equal((await run(program)).stdout, String(shown), name);
    }
  }

  it('print the count that the search shows, in C++', () =>
    assertCounts(async ({ name, listing }) => {
      const binary = path.join(folder, `${name}.exe`);
      const options = ['-Wall', '-Wextra', '-Werror', '-D_GLIBCXX_ASSERTIONS', '-x', 'c++'];
      await execa('g++', [...options, '-o', binary, '-'], { input: textOf(listing('cpp')) });
      return execa(binary);
    }));

  it('print the count that the search shows, in Python', () =>
    assertCounts(({ listing }) => execa('python3', ['-'], { input: textOf(listing('python')) })));

  it('print the count that the search shows, in Java', async () => {
    // A package for each, so that one start of the compiler serves all.
    for (const { name, listing } of PROGRAMS) {
      await mkdir(path.join(folder, name));
      await writeFile(path.join(folder, name, 'Main.java'), `package ${name};\n${textOf(listing('java'))}`);
    }
    const sources = PROGRAMS.map(({ name }) => path.join(name, 'Main.java'));
    await execa('javac', sources, { cwd: folder });
    await assertCounts(({ name }) => execa('java', ['-cp', folder, `${name}.Main`]));
  });

  it('stop on lines that Python runs, in the order that it runs them', async () => {
    for (const { name, method, listing } of PROGRAMS) {
      const lines = listing('python');
      const { stderr } = await execa('python3', ['-c', TRACER], { input: textOf(lines) });
      const ran = stderr.split('\n').map((number) => Number(number) - 1);
      let reached = -1;
      for (const step of new Search(N, method).stepsFrom('steps', 1)) {
        // These two finish a line that began before the call inside it.
        if (step.kind === 'add' || step.kind === 'done') continue;
        reached = ran.indexOf(currentLine(lines, step), reached + 1);
        assert.ok(reached >= 0, `${name}, step ${step.work.steps}`);
      }
    }
  });

  it('have a fitting line for every step in every language', () => {
    const expected = {
      call: /place\((int )?(row|col)\)/,
      reject: /return false|continue/i,
      accept: /return true|if \(?used/i,
      place: /board\[(row|col)\] = (col|row)/,
      solution: /== N.* return/,
      invalid: /gap == 0/,
      return: /return total/,
      add: /total \+=/,
      backtrack: /\] = EMPTY/,
      done: /print/,
    };
    for (const { method, listing } of PROGRAMS) {
      const steps = [...new Search(4, method).stepsFrom('steps', 1)];
      for (const lines of LANGUAGES.map(listing)) {
        for (const step of steps) {
          const { text } = lines[currentLine(lines, step)];
          assert.match(text, expected[step.kind]);
          if (method === 'scan' && step.kind === 'reject')
            assert.equal(text.includes('abs'), step.attack.line === 'diagonal');
        }
      }
    }
  });
});
