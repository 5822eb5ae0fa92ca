import * as l10n from '@vscode/l10n';
import type { Attack } from '../../queens/attacks';
import type { Notation } from '../../queens/notation';

/** Why two squares clash, in the numbers that a program would compare. */
export function attackReason({ from, to, line }: Attack, { base }: Notation): string {
  const difference = (axis: 0 | 1): string => `|${from[axis] + base}−${to[axis] + base}|`;
  switch (line) {
    case 'row':
      return l10n.t('same row: {0} = {0}', to[0] + base);
    case 'column':
      return l10n.t('same column: {0} = {0}', to[1] + base);
    case 'diagonal':
      return l10n.t('same diagonal: {0} = {1}', difference(0), difference(1));
  }
}
