import * as vscode from 'vscode';
import type { CheckReport } from '../../checker/report/report';
import { publicReport, type Report } from '../../wording/publicReport';
import type { Services } from '../services';
import { Checks } from './checks';
import { isFolder } from './documents';
import { FIX_SCHEME } from './fixes';
import { FolderCheck } from './folder';
import { fileOf } from './notebooks';
import { registerCheckLenses, registerTitleButton } from './openFiles';
import { registerProblems } from './problems';
import { checkedFile } from './shown';
import { CheckTab } from './tab';
import { TestRuns } from './testRuns';
import { TestTree } from './testTree';

export interface Checking {
  readonly checks: Checks;
  /** The file that a command without an argument is about. */
  readonly fileInView: () => vscode.Uri | undefined;
  /** The file's newest report, if that is for its present text. */
  readonly lastReport: (uri: vscode.Uri) => CheckReport | undefined;
}

export function registerChecking(services: Services): Checking {
  const checks = new Checks(services);
  const folder = new FolderCheck(services, checks);
  const tab = new CheckTab(services.panel, checks, folder);
  const tests = new TestTree(vscode.tests.createTestController('nqueens', vscode.l10n.t('N-Queens')), checks);

  let lastEdited = vscode.window.activeTextEditor?.document;

  /** While the panel has the focus, the code is beside it or in a tab behind it. */
  function fileInView(): vscode.Uri | undefined {
    // A tab is in front before its editor has loaded, so the tab is asked first.
    const front = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
    const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
    const uris = [
      ...(front instanceof vscode.TabInputText || front instanceof vscode.TabInputNotebook
        ? [front.uri]
        : []),
      ...editors.flatMap((editor) =>
        editor && !editor.document.isClosed ? fileOf(editor.document.uri) : [],
      ),
      ...vscode.window.visibleNotebookEditors.map(({ notebook }) => notebook.uri),
      ...(lastEdited && !lastEdited.isClosed ? [fileOf(lastEdited.uri)] : []),
    ];
    return uris.find(({ scheme }) => scheme !== 'output' && scheme !== FIX_SCHEME) ?? tab.shownFile;
  }

  function lastReport(uri: vscode.Uri): CheckReport | undefined {
    const result = checks.results.of(uri.toString()).at(-1);
    return result && !checks.results.isStale(result) ? result.report : undefined;
  }

  async function checkCommand(argument: unknown): Promise<Report | undefined> {
    const uri =
      argument instanceof vscode.Uri && argument.scheme !== FIX_SCHEME ? fileOf(argument) : fileInView();
    if (!uri)
      return void vscode.window.showInformationMessage(
        vscode.l10n.t('Open the file that you want to check, or run "New Solution File".'),
      );
    await checks.prepare();
    if (await isFolder(uri)) return tab.checkFolder(uri).then(() => undefined);
    const result = await tab.checkFile(uri);
    const { file, report, wasStopped } = checkedFile(checks.results, result);
    return publicReport(file, report, wasStopped);
  }

  services.context.subscriptions.push(
    checks,
    folder,
    tab,
    tests,
    new TestRuns(tests, checks),
    registerProblems(checks.results, folder),
    registerTitleButton(checks, (uri, isSolution) => tests.update(uri, isSolution)),
    registerCheckLenses(checks),
    vscode.window.onDidChangeActiveTextEditor((editor) => (lastEdited = editor?.document ?? lastEdited)),
    vscode.commands.registerCommand('nqueens.check', checkCommand),
    vscode.commands.registerCommand('nqueens.checkSizes', async (uri: vscode.Uri, sizes: number[]) => {
      await tab.checkFile(fileOf(uri), { sizes });
    }),
    vscode.commands.registerCommand('nqueens.checkFolder', (folder: unknown) =>
      tab.checkFolder(folder instanceof vscode.Uri ? folder : undefined),
    ),
  );
  return { checks, fileInView, lastReport };
}
