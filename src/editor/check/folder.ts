import { posix } from 'node:path';
import * as vscode from 'vscode';
import { literalLabel } from '../formats';
import type { History } from './history';
import type { CheckTab } from './tab';

async function chooseFolder(): Promise<vscode.Uri | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length > 1) return (await vscode.window.showWorkspaceFolderPick())?.uri;
  return (
    folders[0]?.uri ??
    (await vscode.window.showOpenDialog({ canSelectFolders: true, canSelectFiles: false }))?.[0]
  );
}

/** Runs nothing until the list of files has been confirmed. */
export async function checkFolder(tab: CheckTab, history: History, given?: vscode.Uri): Promise<void> {
  const folder = given ?? (await chooseFolder());
  if (!folder) return;
  if (!vscode.workspace.isTrusted) {
    // Its report explains Restricted Mode.
    await tab.checkFile(folder);
    return;
  }

  const { findSolutionFiles } = await import('./solutionFiles');
  const files = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: vscode.l10n.t('Looking for N-Queens solutions…') },
    () => findSolutionFiles(history, folder),
  );
  if (files.length === 0) {
    return void vscode.window.showInformationMessage(
      vscode.l10n.t(
        'No N-Queens solution was found in this folder. A file counts if it has a comment such as "nqueen 8", was checked before, or is named for the problem.',
      ),
    );
  }
  const picked = await vscode.window.showQuickPick(
    files.map((uri) => ({ uri, label: literalLabel(posix.relative(folder.path, uri.path)), picked: true })),
    {
      title: vscode.l10n.t('Check All Solutions in a Folder'),
      placeHolder: vscode.l10n.t(
        'These programs will run on your computer. Untick any that you do not trust.',
      ),
      canPickMany: true,
      ignoreFocusOut: true,
    },
  );
  if (picked?.length)
    await tab.checkFiles(
      folder,
      picked.map(({ uri }) => uri),
    );
}
