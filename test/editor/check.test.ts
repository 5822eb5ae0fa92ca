import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import { api, extension, withSetting } from '../support/extension';

const sample = (name) =>
  readFileSync(path.join(extension().extensionPath, 'test/fixtures/programs', name), 'utf8');
const codes = ({ findings }) => findings.map(({ code }) => code);

function saved(name, text) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  writeFileSync(uri.fsPath, text);
  return uri;
}

describe('checking a solution', () => {
  let check;
  before(async () => ({ check } = await api()));
  afterEach(() => vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor'));

  it('reports each case, and words its findings', async () => {
    const report = await check(saved('대각선 (1).py', sample('wrong/one-diagonal.py')), { sizes: [1, 2, 4] });
    assert.deepEqual(
      report.cases.map(({ n, verdict, expected, actual }) => [n, verdict, expected, actual]),
      [
        [1, 'accepted', '1', '1'],
        [2, 'wrong-answer', '0', '1'],
        [4, 'wrong-answer', '2', '7'],
      ],
    );
    assert.deepEqual(
      [report.verdict, report.shape, codes(report)],
      ['wrong-answer', 'stdin', ['one-diagonal']],
    );
    assert.match(report.findings[0].message, /^Likely: only one of the two diagonals/);
    assert.equal(report.headline, 'Wrong answer at N = 2: expected 0, got 1');
  });

  it('checks the buffer, and leaves nothing beside the file', async () => {
    const uri = saved('unsaved.cpp', sample('wrong/typo.cpp'));
    const before = readdirSync(path.dirname(uri.fsPath));
    assert.equal((await check(uri, { sizes: [8] })).verdict, 'compile-error');
    const problems = () =>
      vscode.languages.getDiagnostics(uri).map(({ range, code }) => [range.start.line, code]);
    assert.deepEqual(problems(), [[16, 'compiler-message']]);

    const editor = await vscode.window.showTextDocument(uri);
    await editor.edit((edit) => edit.insert(editor.document.lineAt(16).range.end, ';'));
    await eventually(() => assert.deepEqual(problems(), []));
    assert.equal((await check(uri, { sizes: [8] })).verdict, 'accepted');
    assert.deepEqual(readdirSync(path.dirname(uri.fsPath)), before);
  });

  it('says that a judge would reject right counts', async () => {
    const report = await check(saved('file.py', sample('right/reads file.py')), { sizes: [6] });
    assert.deepEqual(
      [report.verdict, report.headline],
      ['accepted', 'Counts right, but a judge would reject this'],
    );
  });

  it('keeps ten files apart when they are checked at once', async () => {
    const files = Array.from({ length: 10 }, (_, index) =>
      saved(`many ${index}.ts`, `console.log(${90 + index} as number);`),
    );
    const reports = await Promise.all(files.map((uri) => check(uri, { sizes: [8] })));
    assert.deepEqual(
      reports.map(({ cases }) => Number(cases[0].actual) - 90),
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    );
    assert.deepEqual(
      reports.flatMap(({ verdict }, index) => (verdict === 'accepted' ? [index] : [])),
      [2],
    );
  });

  it("rejects a bad size or shape, and an abort with the signal's reason", async () => {
    const uri = saved('forever.py', sample('wrong/forever.py'));
    await assert.rejects(check(uri, { sizes: [0] }), RangeError);
    await assert.rejects(check(uri, { shape: 'round' }), RangeError);
    await assert.rejects(check(uri, { signal: AbortSignal.timeout(300) }), { name: 'TimeoutError' });
  });

  it('follows the settings, and says what to install', async () => {
    const uri = saved('main.rs', sample('right/52.n-queens-ii.rs'));
    const report = await withSetting('check.languages', { rust: { compile: ['no-such-rustc'] } }, () =>
      check(uri),
    );
    assert.equal(report.verdict, 'not-run');
    assert.match(report.findings[0].message, /no-such-rustc was not found[^]*rustup/);
  });

  it("declares the checker's own limits as the settings' defaults", async () => {
    const { LANGUAGES } = await import('../../src/checker/languages');
    const defaults = (name) => ({
      ...vscode.workspace.getConfiguration('nqueens.check').inspect(name).defaultValue,
    });
    const own = (unit) => Object.fromEntries(LANGUAGES.map(({ id, limits }) => [id, limits[unit]]));
    assert.deepEqual([defaults('timeLimits'), defaults('memoryLimits')], [own('seconds'), own('megabytes')]);
  });

  for (const language of ['c', 'cpp', 'python', 'java', 'kotlin', 'go', 'rust', 'javascript', 'typescript']) {
    it(`opens a ${language} starter that builds and says what is left to do`, async function () {
      await vscode.commands.executeCommand('nqueens.newSolution', language);
      const { document, selection } = vscode.window.activeTextEditor;
      assert.deepEqual([document.isUntitled, document.languageId], [true, language]);
      assert.match(document.getText(), /^(\/\/|#) nqueen 8$/m);
      assert.doesNotMatch(document.getText(), /\{\{|92/);

      const report = await check(document.uri);
      if (codes(report).includes('missing-toolchain') && process.env.CI !== 'true') this.skip();
      assert.deepEqual(
        [report.verdict, codes(report)],
        ['wrong-answer', ['search-not-written', 'finds-nothing']],
      );
      assert.equal(report.findings[0].line, selection.active.line + 1);
    });
  }
});
