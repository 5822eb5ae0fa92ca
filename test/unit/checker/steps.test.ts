import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { languageOf } from '../../../src/checker/languages';
import { configureLanguages } from '../../../src/checker/languages/settings';
import { draftOf } from '../../../src/checker/mend/draft';
import { debugPrints } from '../../../src/checker/mend/prints';
import { Revision } from '../../../src/checker/mend/revision';
import { readSource } from '../../../src/checker/run/program';
import { observe, RIGHT_CONDUCT, worthOf } from '../../../src/checker/search/conduct';
import { edited } from '../../../src/checker/syntax/edits';
import { wordFinding } from '../../../src/wording/findings';
import { seeded } from '../../support/properties';
import { applied, rightProgram } from './faults';
import { check, codes, explain } from './support';

const sample = (path) => readFileSync(`test/fixtures/${path}`, 'utf8');
const MENDING = { sizes: [4, 5, 6], repair: true, examineAccepted: true };
const examine = (test, name, text, options) => check(test, name, text, { ...MENDING, ...options });
const stage = (test, name, options) => examine(test, name, sample(`programs/stages/${name}`), options);
const firstWith = (report, key) => report.findings.find((finding) => finding[key]);
const rulesThatAre = (state, { checklist }) =>
  Object.keys(checklist).filter((rule) => checklist[rule] === state);

/** Applies the first step, or else the fix, and checks again until nothing is offered. */
async function followed(test, name, text) {
  for (let round = 0; round < 8; round++) {
    const report = await examine(test, name, text);
    const { step, fix } = report.findings.find((finding) => finding.step ?? finding.fix) ?? {};
    if (!step && !fix) return report;
    text = applied(text, step ?? fix);
  }
  assert.fail(`The steps go on without end:\n${text}`);
}

describe('a revision', () => {
  it('maps any run of edits back to the first text', () => {
    const edit = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom('', 'X', 'YYY'));
    const mapsBack = fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
      const original = 'abcdefghijklmnop';
      let [text, revision] = [original, new Revision(original)];
      for (const [step, [at, length, added]] of edits.entries()) {
        const start = at % (text.length + 1);
        const change = { start, end: Math.min(text.length, start + length), text: added };
        [text, revision] = [edited(text, [change]), revision.with([change], step)];
      }
      assert.deepEqual([revision.text, edited(original, revision.edits())], [text, text]);
    });
    fc.assert(mapsBack, seeded(500));
  });
});

describe('the conduct of a search', () => {
  const SLOPES = [0, 1, -1];
  function conductOf(n, { slopes = SLOPES, form = 'sweep', width = n, isMirrored = false }) {
    const footprints = [];
    const isFree = (board, column) =>
      board.every((at, row) => slopes.every((slope) => at + slope * (board.length - row) !== column));
    const go = (board) => {
      const frame = footprints.push('0,0');
      if (form === 'on entry' && !isFree(board.slice(0, -1), board.at(-1))) return;
      const columns = [
        ...Array(board.length === n ? 0 : isMirrored && !board.length ? n >> 1 : width).keys(),
      ];
      for (const column of columns.filter((each) => form !== 'filtered' || isFree(board, each))) {
        footprints.push(`1,${frame}`);
        if (form === 'on entry' || isFree(board, column)) go([...board, column]);
      }
    };
    go([]);
    return observe(footprints.slice(0, 2000).join(';'), { n, hasFailed: false, seeksOne: false }).conduct;
  }

  it('is right for each way of writing a right search', () => {
    for (const form of ['sweep', 'on entry', 'filtered'])
      for (const n of [4, 5, 6]) assert.equal(worthOf(conductOf(n, { form })), RIGHT_CONDUCT, `${form} ${n}`);
    assert.equal(worthOf(conductOf(6, { isMirrored: true })), RIGHT_CONDUCT);
  });

  it('holds each part to its own rule, whatever the others do', () => {
    const { sweep, free, column, falling, rising } = conductOf(5, { slopes: [0, 1], width: 4 });
    assert.deepEqual([sweep, free, column, falling, rising], [0, 1, 1, 1, 0]);
  });
});

describe('prints inside the search', () => {
  async function printLines(path) {
    const [text, fileName] = [sample(path), path];
    const language = languageOf({ fileName, text }, configureLanguages());
    const draft = await draftOf(await readSource(text, language), language);
    return debugPrints(draft, false).map(({ start }) => draft.lineAt(start));
  }

  it('are told from the prints of the answer', async function () {
    this.timeout(60_000);
    const expected = {
      '01.py': [25],
      '02.java': [36],
      '05.c': [],
      '07.py': [24, 27],
      '08.java': [],
      '09.cpp': [35],
      '13.cpp': [],
      '16.js': [44],
      '19.cpp': [],
      '20.py': [34],
    };
    for (const [name, lines] of Object.entries(expected))
      assert.deepEqual(await printLines(`programs/drafts/${name}`), lines, name);
  });
});

describe('a program with several faults', () => {
  it('gets a step for the first, a fix for all, and no claim that one line is enough', async function () {
    const report = await stage(this, 'two-slips.py');
    const faults = report.findings.filter(({ code }) => code === 'faulty-line');
    assert.deepEqual(
      faults.map(({ line, step, fix }) => [line, !!step, !!fix]),
      [
        [7, true, true],
        [14, false, true],
      ],
      explain(report),
    );
    for (const fault of faults) assert.match(wordFinding(fault).advice, /change together: 7, 14\./);
    assert.deepEqual(rulesThatAre('broken', report), ['safety', 'result']);
    assert.ok(codes(report).includes('accepts-attacked-square'), explain(report));
  });

  for (const [name, causes] of [
    ['two-mistakes.py', ['stops-one-row-early', 'no-column-check']],
    ['small-size-exit.c', ['one-diagonal']],
  ])
    it(`is told the mistakes that its counts and its fix both show: ${name} @all`, async function () {
      const report = await examine(this, name, sample(`programs/causes/${name}`), { sizes: undefined });
      assert.ok(
        causes.every((cause) => codes(report).includes(cause)),
        explain(report),
      );
    });

  it('gets no fix that still fails one of its cases @all', async function () {
    const options = { sizes: [4, 5, 6, 11] };
    const text = sample('programs/stages/two-faults.py');
    const { fix } = firstWith(await stage(this, 'two-faults.py', options), 'fix');
    assert.equal((await check(this, 'a.py', applied(text, fix), options)).verdict, 'accepted');
  });

  it('is led back from two to four faults, step by step @all', async function () {
    const FAULTS = [
      ['c !== col &&', 'c !== row &&'],
      ['Math.abs(c - col)', 'c - col'],
      ['row === n', 'row === n - 1'],
      ['count += 1', 'count = 1'],
      ['col = 0', 'col = 1'],
      ['continue', 'break'],
      ['      queens.pop();\n', ''],
      ['queens.push', 'quens.push'],
      ['      place(row + 1)', '      console.log("at", row, col);\n      place(row + 1)'],
    ];
    const isLedBack = fc.asyncProperty(
      fc.subarray(FAULTS, { minLength: 2, maxLength: 4 }),
      async (faults) => {
        const text = faults.reduce((all, [good, bad]) => all.replace(good, bad), rightProgram('readline.js'));
        const report = await followed(this, 'a.js', text);
        assert.equal(report.verdict, 'accepted', explain(report));
      },
    );
    await fc.assert(isLedBack, { ...seeded(6), endOnFailure: true });
  });
});

describe('a first draft @all', () => {
  for (const row of sample('programs/drafts/expected.tsv').trim().split('\n').slice(1)) {
    const [file, lines] = row.split('\t');
    it(`is located and mended: ${file}`, async function () {
      const text = sample(`programs/drafts/${file}`);
      const isFixedSize = /^(?:05|11|19)/.test(file);
      const report = await examine(this, file, text, isFixedSize ? { sizes: undefined } : {});
      assert.ok(lines.split(',').includes(String(firstWith(report, 'line')?.line)), explain(report));
      if (firstWith(report, 'fix')) return;
      const last = await followed(this, file, applied(text, firstWith(report, 'step').step));
      assert.equal(last.verdict, 'accepted', explain(last));
    });
  }
});

describe('a program that is being written', () => {
  it('has its safety test tried alone, if that is all there is', async function () {
    const report = await stage(this, 'safety-test.py');
    assert.deepEqual([report.verdict, codes(report)], ['inconclusive', ['faulty-line', 'safety-test-wrong']]);
    const text = applied(sample('programs/stages/safety-test.py'), report.findings[0].step);
    assert.deepEqual(codes(await examine(this, 'a.py', text)), ['safety-test-right']);
  });

  for (const [name, design, slip] of [
    ['greedy-board.py', 'greedy', 'greedy'],
    ['greedy-count.py', 'greedy', 'greedy'],
    ['marks-cleared.py', 'marks-cleared', 'marks-cleared'],
    ['marks-kept.py', 'marks-kept', 'marks-kept'],
    ['silent-typo.py', undefined, 'misspelt-name'],
    ['todo-left.py', undefined, 'no-such-entry'],
  ])
    it(`gets its true next step: ${name} @all`, async function () {
      const report = await stage(this, name);
      assert.deepEqual(
        [firstWith(report, 'design')?.design, firstWith(report, 'fix')?.slip],
        [design, slip],
        explain(report),
      );
    });
});

describe('a right program', () => {
  it('keeps every rule', async function () {
    const report = await examine(this, 'a.js', rightProgram('readline.js'));
    assert.equal(rulesThatAre('holds', report).length, 7, explain(report));
  });

  it('breaks none, however it searches and whatever is asked @all', async function () {
    const names = [
      'by-column',
      'comprehension',
      'every-square',
      'mirror',
      'permutations',
      'stack',
      'swaps',
      'take-or-skip',
    ];
    const sizes = fc.subarray([1, 2, 3, 4, 5, 6], { minLength: 1 });
    const breaksNone = fc.asyncProperty(fc.constantFrom(...names), sizes, async (name, asked) => {
      const report = await examine(this, 'a.py', sample(`searches/${name}.py`), { sizes: asked });
      assert.deepEqual(
        [rulesThatAre('broken', report), firstWith(report, 'step')],
        [[], undefined],
        explain(report),
      );
    });
    await fc.assert(breaksNone, seeded(10));
  });
});
