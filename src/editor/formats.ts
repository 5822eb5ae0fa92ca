import * as vscode from 'vscode';
import { formatsFor } from '../format';

export const format = formatsFor(vscode.env.language);

/** A label would draw `$(name)` as an icon. */
export function literalLabel(text: string): string {
  return text.replaceAll('$(', '\\$(');
}
