import type * as vscode from 'vscode';
import type { Services } from '../services';

export type Check = (
  file: vscode.Uri,
  options?: { sizes?: number[]; shape?: string; signal?: AbortSignal },
) => Promise<unknown>;

export function registerChecking(services: Services): Check {
  return () => Promise.resolve(services);
}
