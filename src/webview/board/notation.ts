import * as l10n from '@vscode/l10n';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Notation } from '../../queens/notation';
import type { Square } from '../../queens/position';

/** Holds the user's settings. A view may provide another notation for its own part of the page. */
export const NotationContext = createContext<Notation>({ index: 'row', base: 0 });

export function useNotation(): Notation {
  return useContext(NotationContext);
}

export function squareName([row, column]: Square, { base }: Notation): string {
  return l10n.t('row {0}, column {1}', row + base, column + base);
}

export function arrayName({ index }: Notation): string {
  return index === 'row' ? l10n.t('board[row]') : l10n.t('board[column]');
}
