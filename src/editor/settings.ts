import { availableParallelism } from 'node:os';
import * as vscode from 'vscode';
import type { Notation } from '../queens/notation';

/** A larger N would make opening a file start long work. */
const MAX_AUTO_COUNT = 18;

function read(name: string): unknown {
  return vscode.workspace.getConfiguration('nqueens').get(name);
}

/** settings.json can hold anything, whatever the schema says. */
function positiveInteger(name: string): number | undefined {
  const value = read(name);
  return typeof value === 'number' && value >= 1 ? Math.floor(value) : undefined;
}

export const settings = {
  notation: (): Notation => ({
    index: read('array.index') === 'column' ? 'column' : 'row',
    base: read('array.base') === 1 ? 1 : 0,
  }),
  autoCountLimit: (): number => Math.min(positiveInteger('solver.autoCountLimit') ?? 16, MAX_AUTO_COUNT),
  threads: (): number => Math.min(positiveInteger('solver.threads') ?? Infinity, availableParallelism()),
  codeLensEnabled: (): boolean => read('codeLens.enabled') !== false,
};

export function onSettingsChange(listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('nqueens')) listener();
  });
}
