import * as vscode from 'vscode';
import type { Language } from '../../checker/languages/language';
import type { Services } from '../services';

/** The comments of a starter, each on a line of its own where the template says `{{name}}`. */
function comments(): Record<string, string> {
  return {
    task: vscode.l10n.t(
      'Count the ways to place N queens on an N x N board so that no two attack each other.',
    ),
    check: vscode.l10n.t(
      '"Check" above the next line tries that one size. "Check My Solution" tries them all.',
    ),
    search: vscode.l10n.t('Write the search here, and return the number of solutions.'),
    io: vscode.l10n.t('Reads N and prints the count, as a judge expects.'),
  };
}

async function chooseLanguage(languages: readonly Language[], id: unknown): Promise<Language | undefined> {
  // Menus pass objects of their own, which name no language.
  if (typeof id !== 'string') {
    const items = languages.map((language) => ({ label: language.name, language }));
    const options = {
      title: vscode.l10n.t('New Solution File'),
      placeHolder: vscode.l10n.t('Choose a language'),
    };
    return (await vscode.window.showQuickPick(items, options))?.language;
  }
  const language = languages.find((each) => each.id === id);
  if (language) return language;
  throw new RangeError(
    vscode.l10n.t('The language must be one of: {0}.', languages.map((each) => each.id).join(', ')),
  );
}

export function registerStarters({ context }: Services): void {
  async function newSolution(id: unknown): Promise<void> {
    const { LANGUAGES } = await import('../../checker/languages');
    const language = await chooseLanguage(LANGUAGES, id);
    if (!language) return;
    const template = await vscode.workspace.fs.readFile(
      vscode.Uri.joinPath(context.extensionUri, 'media', 'starters', language.sourceFile),
    );
    const words = comments();
    const content = new TextDecoder()
      .decode(template)
      .replace(/\{\{(\w+)\}\}/g, (whole, name: string) => words[name] ?? whole);
    const document = await vscode.workspace.openTextDocument({ language: language.id, content });
    const todo = document.positionAt(content.indexOf('TODO'));
    // In the panel's own column the file would cover the report that it is about to get.
    const viewColumn = vscode.window.activeTextEditor?.viewColumn ?? vscode.ViewColumn.One;
    await vscode.window.showTextDocument(document, { viewColumn, selection: new vscode.Range(todo, todo) });
  }

  context.subscriptions.push(vscode.commands.registerCommand('nqueens.newSolution', newSolution));
}
