import * as vscode from 'vscode';

export const extension = () => vscode.extensions.getExtension('nqueens.nqueens');

export const api = () => extension().activate();

export async function withSetting(name, value, body) {
  const update = (to) => vscode.workspace.getConfiguration('nqueens').update(name, to, true);
  await update(value);
  try {
    return await body();
  } finally {
    await update(undefined);
  }
}
