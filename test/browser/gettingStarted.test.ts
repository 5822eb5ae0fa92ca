import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { eventually } from '../support/eventually';
import { openWorkbench } from '../support/workbench';

async function openWalkthrough({ runCommand, page, input }, title) {
  await eventually(async () => {
    await runCommand('Welcome: Open Walkthrough...');
    await input.fill(title);
    await page.locator('.quick-input-list .label-name', { hasText: title }).click({ timeout: 5000 });
  });
}

describe('the walkthrough', () => {
  let window;
  // An animated step takes the focus a quarter of a second after its click, which closes any picker opened since.
  before(async () => (window = await openWorkbench({ settings: { 'workbench.reduceMotion': 'on' } })));
  after(() => window?.close());

  it('leads from Solve to Watch to writing and checking', async () => {
    const { page, input, expectText } = window;
    const panel = page
      .frameLocator('iframe.webview[src*="extensionId=nqueens"]')
      .frameLocator('#active-frame');
    const follow = async (step, button) => {
      await page.locator('.getting-started-step', { hasText: step }).locator('.step-title').click();
      await page.locator('.getting-started-step.expanded .monaco-button', { hasText: button }).click();
    };
    await openWalkthrough(window, 'Get Started with N-Queens');
    await follow('See the solutions', 'Solve N-Queens');
    await page.locator('.quick-input-title', { hasText: 'Solve N-Queens' }).waitFor();
    await input.press('Enter');
    await expectText(panel.locator('.summary h2'), '92 solutions, 12 distinct');
    await follow('Watch the search', 'Watch Backtracking');
    await panel.getByRole('button', { name: 'Play' }).waitFor();
    await window.screenshot('walkthrough');

    await follow('Write your own', 'New Solution File');
    await page.locator('.quick-input-list .label-name', { hasText: 'JavaScript' }).click();
    await page.locator('.view-line', { hasText: 'TODO' }).waitFor();
    await openWalkthrough(window, 'Get Started with N-Queens');
    await follow('Check it', 'Check My Solution');
    await panel.getByText('The search is still to be written').first().waitFor();
  });
});

describe('in Korean', () => {
  let window;
  before(async () => {
    const program = await readFile('test/fixtures/programs/wrong/one-diagonal.py', 'utf8');
    window = await openWorkbench({ locale: 'ko', files: { '풀이.py': `# nqueen 8\n${program}` } });
  });
  after(() => window?.close());

  it('words the lens, the commands, every tab and a finding', async () => {
    const { page, panel } = window;
    await window.openFile('풀이.py');
    await window.clickLens('해 92개', '해 92개, 고유해 12개');
    await window.screenshot('korean-solve');
    for (const [command, name, text] of [
      ['보드에서 연습하기', 'practice', '새 퍼즐'],
      ['백트래킹 살펴보기', 'watch', '호출 스택'],
      ['내 풀이 검사', 'check', '추정: 두 대각선 중 하나만 검사합니다'],
    ]) {
      await page.locator('.tab', { hasText: '풀이.py' }).click();
      await window.runCommand(`N-Queens: ${command}`);
      await panel.getByText(text).first().waitFor();
      await window.assertAccessible();
      await window.screenshot(`korean-${name}`);
    }
  });

  it('fits every tab into 360 px', async () => {
    await window.setPanelWidth(360);
    for (const [index, tab] of (await window.panel.getByRole('tab').all()).entries()) {
      await tab.click();
      await window.screenshot(`korean-narrow-${index}`);
      assert.ok(
        await window.panel.locator('.shell-main').evaluate((main) => main.scrollWidth <= main.clientWidth),
      );
    }
  });

  it('words the walkthrough and its pages', async () => {
    await openWalkthrough(window, 'N-Queens 시작하기');
    await eventually(async () => {
      const frames = window.page.frames();
      const found = await Promise.all(
        frames.map((frame) => frame.getByText('서로 공격하지 않는 퀸 N개').count()),
      );
      assert.ok(found.some(Boolean));
    });
    await window.screenshot('korean-walkthrough');
  });
});
