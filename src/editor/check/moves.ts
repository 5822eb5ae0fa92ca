import * as vscode from 'vscode';

/** Where a file is now: the same URI if it has not moved, and undefined if it is gone. */
export type Relocate = (uri: vscode.Uri) => vscode.Uri | undefined;

function relocation(from: vscode.Uri, to?: vscode.Uri): Relocate {
  return (uri) => {
    if (!`${uri.toString()}/`.startsWith(`${from.toString()}/`)) return uri;
    return to?.with({ path: to.path + uri.path.slice(from.path.length) });
  };
}

/** Reports a renamed or deleted file or folder, and an unsaved document that is saved or thrown away. */
export function onDidMove(listener: (relocate: Relocate) => void): vscode.Disposable {
  // No event links an unsaved document to its file: the editor copies the text there, and then closes it.
  const copies = new WeakMap<vscode.TextDocument, vscode.Uri>();
  return vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document.isUntitled) return;
      for (const other of vscode.workspace.textDocuments) {
        if (
          other.isUntitled &&
          other.lineCount === document.lineCount &&
          other.getText() === document.getText()
        )
          copies.set(other, document.uri);
      }
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      // A change of language is reported as a close too.
      if (document.isUntitled && document.isClosed) listener(relocation(document.uri, copies.get(document)));
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) listener(relocation(oldUri, newUri));
    }),
    vscode.workspace.onDidDeleteFiles(({ files }) => {
      for (const uri of files) listener(relocation(uri));
    }),
  );
}
