import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../support/eventually';
import { openWorkbench } from '../support/workbench';
import { isAlive, SEARCH } from '../unit/checker/support';

const sample = (name) => readFileSync(path.join('test/fixtures/programs', name), 'utf8');

/** It leaves a note in the folder; at N = 9 that is its process id, and it never ends. */
const endless = (folder) => `// nqueen 9
const [fs, note] = [require('fs'), ${JSON.stringify(path.join(folder, 'pid'))}];
const n = Number(fs.readFileSync(0));
fs.writeFileSync(note, String(n === 9 ? process.pid : 0));
while (n === 9);`;

const FILES = {
  'week 14/queens.py': `# nqueen 6\n${sample('wrong/neighbours.py')}`,
  'week 14/9663 수진.js': `${SEARCH.js}const totalNQueens = (n) => every(n).length;\n`,
  'week 14/n-queen_[b].py': sample('wrong/index-error.py'),
  'week 14/1000.py': 'print(sum(map(int, input().split())))\n',
  'other/markup.js': 'console.log("<img src=x> ```");\n',
  'other/slow.py': `import time\ndef solution(n):\n    time.sleep({7: 0.3, 8: 1, 9: 4}.get(n, 0 if n < 7 else 99))\n    return [1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1]\n`,
  'other/endless.js': '',
};

describe('Check My Solution', () => {
  let w;
  const headline = () => w.panel.locator('.check-headline');
  const button = (name) => w.panel.getByRole('button', { name });
  const titleButton = () =>
    w.page.locator('.editor-actions').getByRole('button', { name: 'Check My Solution' });
  const clipboard = () => w.page.evaluate(() => navigator.clipboard.readText());
  const open = async (name) => {
    await w.page.locator('.editor-group-container .tab.active').first().click();
    await w.openFile(name);
  };
  const fromExplorer = async (name, command) => {
    await w.page.locator('.explorer-folders-view').getByRole('treeitem', { name }).click({ button: 'right' });
    // A menu ignores a click that comes at once.
    await w.page.getByRole('menuitem', { name: command }).click({ delay: 300 });
  };
  const runningPid = () =>
    eventually(() => {
      const pid = Number(readFileSync(path.join(w.folder, 'pid'), 'utf8'));
      assert.ok(pid > 0 && isAlive(pid));
      return pid;
    });

  before(async () => {
    w = await openWorkbench({ files: FILES, settings: { 'nqueens.check.timeLimits': { python: 6 } } });
    writeFileSync(path.join(w.folder, 'other/endless.js'), endless(w.folder));
  });
  after(() => w?.close());

  it('offers its title-bar button on a solution only, and draws the mistake', async () => {
    await w.openFile('week 14/queens.py');
    await titleButton().waitFor();
    await w.openFile('week 14/1000.py');
    await titleButton().waitFor({ state: 'detached' });
    await w.openFile('week 14/queens.py');
    await titleButton().click();
    await w.expectText(headline(), 'Wrong answer at N = 5: expected 10, got 14');
    await w.expectText(
      w.panel.locator('.finding'),
      /Likely: diagonals are checked against the previous row only.*same diagonal/,
    );
    assert.equal(await w.panel.locator('.finding .queen').count(), 5);
    assert.equal(await w.panel.locator('.finding .attack').count(), 1);
    assert.equal(await w.panel.locator('.time-plot circle').count(), 8);
  });

  it('is accessible in every theme, and fits in 360 px', async () => {
    for (const theme of ['light', 'contrast', 'contrastLight', 'dark']) {
      await w.setTheme(theme);
      await w.assertAccessible();
      await w.screenshot(`check-${theme}`);
    }
    await w.setPanelWidth(360);
    await eventually(async () =>
      assert.ok(
        await w.panel
          .locator('.shell-main')
          .evaluate((main) => main.clientWidth <= 362 && main.scrollWidth <= main.clientWidth),
      ),
    );
    await w.screenshot('check-narrow');
    await w.setPanelWidth(560);
  });

  it('checks one size from its lens, and in another shape on request', async () => {
    await w.clickLens('Check N = 6', 'Wrong answer at N = 6: expected 4, got 90');
    await w.panel.locator('.time-plot').waitFor({ state: 'detached' });
    assert.equal(await w.panel.locator('.cases tbody tr').count(), 1);
    await w.panel.getByLabel('Shape').selectOption('solution');
    await w.expectText(w.panel.locator('.finding h3'), 'There is nothing to call');
    await w.panel.getByLabel('Shape').selectOption('');
    await w.expectText(headline(), /^Wrong answer at N = 6/);
  });

  it("checks from the Explorer's menu, and marks the failing line", async () => {
    await fromExplorer('n-queen_', 'Check My Solution');
    await w.expectText(headline(), 'Runtime error at N = 7');
    await button('Go to line 16').click();
    await w.page.locator('.squiggly-error').first().waitFor();
    await w.runCommand('Problems: Focus on Problems View');
    await w.expectText(w.page.locator('.markers-panel'), /The program failed at N = 7.*Ln 16.*IndexError/);
    await w.assertAccessible();
    await w.screenshot('check-crash');
    await w.runCommand('View: Toggle Panel Visibility');
  });

  it('checks a folder after confirming its list, and copies the results', async () => {
    await fromExplorer('week 14', 'Check All Solutions in a Folder');
    const listed = w.page.locator('.quick-input-list .label-name');
    await eventually(async () =>
      assert.deepEqual(await listed.allInnerTexts(), ['9663 수진.js', 'n-queen_[b].py', 'queens.py']),
    );
    await w.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await w.expectText(
      w.panel.locator('.comparison tbody'),
      /수진.js Accepted 9 .*Runtime error 6 .*Wrong answer 4 /,
    );
    await w.assertAccessible();
    await w.screenshot('check-folder');
    await button('Copy as Markdown').click();
    await eventually(async () =>
      assert.match(await clipboard(), /^\| n-queen\\_\\\[b\\\]\.py \| Python \| Runtime error \| 6 \|/m),
    );

    await button('queens.py').click();
    await w.expectText(headline(), /^Wrong answer at N = 5/);
    await button('Copy as Markdown').click();
    await eventually(async () =>
      assert.match(
        await clipboard(),
        /\*\*Likely: [^]*```text\n[Q. \n]{50}```[^]*\| 5 \| Wrong answer \| 10 \| 14 \|/,
      ),
    );
    await button('All solutions in week 14').click();
    await w.panel.locator('.comparison').waitFor();
  });

  it('shows output as text', async () => {
    await open('other/markup.js');
    await w.runCommand('N-Queens: Check My Solution');
    await w.expectText(w.panel.locator('.printed pre'), '<img src=x> ```');
    await w.expectText(headline(), /^Wrong answer/);
    await button('Copy as Markdown').click();
    await eventually(async () => assert.match(await clipboard(), /````text\n<img src=x> ```\n````/));
  });

  it('follows an unsaved document into its file, through a rename and a reload', async () => {
    const subject = w.panel.locator('.check-subject');
    const retype = async (text) => {
      await w.page.locator('.editor-instance .view-lines').click();
      await w.page.keyboard.press('ControlOrMeta+A');
      await w.page.keyboard.insertText(text);
    };
    await open('other/markup.js');
    await w.runCommand('N-Queens: New Solution File');
    await w.page.locator('.quick-input-list .label-name', { hasText: 'JavaScript' }).click();
    await w.page.locator('.view-line', { hasText: 'TODO' }).waitFor();
    await w.runCommand('N-Queens: Check My Solution');
    await w.expectText(headline(), 'Wrong answer at N = 1: expected 1, got 0');

    await w.runCommand('File: Save As...');
    await w.saveAs(path.join(w.folder, 'first.js'));
    await w.expectText(subject, 'first.js JavaScript');
    await retype('console.log(1)');
    await w.expectText(subject, 'first.js JavaScript edited since this check');
    await w.page.keyboard.press('ControlOrMeta+S');

    await fromExplorer('first.js', 'Rename');
    await w.page.locator('.explorer-folders-view input').fill('second.js');
    await w.page.keyboard.press('Enter');
    await w.expectText(subject, 'second.js JavaScript edited since this check');
    await button('Check again').click();
    await w.expectText(headline(), 'Wrong answer at N = 2: expected 0, got 1');
    await button('Check again').waitFor();

    await w.reload();
    await w.expectText(headline(), 'Wrong answer at N = 2: expected 0, got 1');
    await w.expectText(subject, 'second.js JavaScript');
    await retype('console.log(2)');
    await w.expectText(subject, 'second.js JavaScript edited since this check');
    await w.page.keyboard.press('ControlOrMeta+S');
  });

  it('estimates a hopeless size, and runs it anyway on request', async () => {
    await open('other/slow.py');
    await w.runCommand('N-Queens: Check My Solution');
    await w.expectText(headline(), /^Right up to N = 9; N = 12 would take about /);
    await w.screenshot('check-slow');
    await button('Run it anyway').click();
    await w.expectText(headline(), 'Right up to N = 9; N = 10 is past the time limit');
  });

  it('lists solutions in the Testing view, runs them, and runs them again on save', async () => {
    await w.runCommand('Testing: Focus on Test Explorer View');
    const item = (name) => w.page.locator('.part.sidebar').getByRole('treeitem', { name });
    await item(/9663 수진/).waitFor();
    assert.equal(await item(/1000/).count(), 0);
    await item(/queens\.py/).hover();
    await item(/queens\.py/)
      .getByLabel('Run Test', { exact: true })
      .click();
    await item(/queens\.py \(Failed\)/).waitFor();
    if ((await item(/queens\.py/).getAttribute('aria-expanded')) !== 'true')
      await item(/queens\.py/)
        .locator('.monaco-tl-twistie')
        .click();
    await item(/^N = 4 \(Passed\)/).waitFor();
    await item(/^N = 5 \(Failed\)/).waitFor();
    await w.screenshot('check-testing');

    await item(/^N = 5/).hover();
    await item(/^N = 5/)
      .getByLabel(/Continuous Run/)
      .click();
    await open('week 14/queens.py');
    await w.page.keyboard.press('ControlOrMeta+A');
    await w.page.keyboard.insertText('print(10)');
    await w.page.keyboard.press('ControlOrMeta+S');
    await item(/^N = 5 \(Passed\)/).waitFor();
  });

  it('leaves no process behind after Stop, or after the window goes', async () => {
    await open('other/endless.js');
    await w.clickLens('Check N = 9', 'Running N = 9…');
    const stopped = await runningPid();
    await button('Stop').click();
    await w.expectText(headline(), 'Stopped');
    await eventually(() => assert.ok(!isAlive(stopped)), 10_000);

    await button('Check again').click();
    const abandoned = await runningPid();
    await w.reload();
    await eventually(() => assert.ok(!isAlive(abandoned)), 10_000);
  });
});

describe('Check My Solution in Restricted Mode', () => {
  let w;
  before(async () => (w = await openWorkbench({ files: { 'queens.js': '' }, restricted: true })));
  after(() => w?.close());

  it('explains itself and runs nothing', async () => {
    writeFileSync(path.join(w.folder, 'queens.js'), endless(w.folder));
    await w.openFile('queens.js');
    await w.clickLens('Check N = 9', 'Checking is off in Restricted Mode');
    await w.assertAccessible();
    await w.screenshot('check-restricted');
    await w.panel.getByRole('button', { name: 'Manage Workspace Trust' }).click();
    await w.page.locator('.workspace-trust-editor').waitFor();
    assert.ok(!existsSync(path.join(w.folder, 'pid')));
  });
});
