// Which rule an edit serves, and so which edits to try first.
import type { RuleId } from '../report/checklist';
import type { Slip } from '../report/findings/repairs';
import { partAt } from '../syntax/parts';
import { anatomyOf, ruleServedBy } from './anatomy';
import type { Draft } from './draft';
import type { Mend } from './mends/mend';
import { isPrinter } from './prints';
import type { Virtue } from './standing';

const RULE_OF_SLIP: Partial<Record<Slip, RuleId>> = {
  'not-called': 'runs',
  'missing-start': 'runs',
  syntax: 'runs',
  'missing-import': 'runs',
  'every-row': 'next-row',
  'earlier-squares': 'next-row',
  greedy: 'every-square',
  'missing-diagonal-test': 'safety',
  'missing-line-test': 'safety',
  'test-afresh': 'safety',
  'test-added': 'safety',
  'missing-arguments': 'runs',
  'one-direction': 'safety',
  'missing-undo': 'undo',
  'marks-kept': 'undo',
  'marks-cleared': 'undo',
  'flag-for-count': 'undo',
  'missing-goal': 'goal',
  'missing-record': 'goal',
  'missing-count': 'goal',
  'middle-column': 'result',
  'unjoined-rows': 'result',
  'unkept-value': 'result',
  'missing-output': 'result',
};
/** These may cure several rules at once. */
const NAMES_NO_RULE: readonly Slip[] = ['search-afresh', 'marks-afresh', 'start-once'];
const ENDS_A_CRASH: readonly Slip[] = ['unknown-name', 'not-global', 'array-too-small', 'no-such-entry'];

const servedBy = (draft: Draft, { at }: Mend): RuleId | undefined =>
  ruleServedBy(draft, partAt(draft.root, { start: at, end: at + 1 }));

export interface Effect {
  /** The copy sets up the same boards as before. */
  readonly keepsSearch: boolean;
  readonly hasFailed: boolean;
}

/** Undefined where neither the kind of edit, nor its effect, nor its place tells. */
export function ruleOf(draft: Draft, mend: Mend, { keepsSearch, hasFailed }: Effect): RuleId | undefined {
  const known = RULE_OF_SLIP[mend.slip];
  if (known || NAMES_NO_RULE.includes(mend.slip)) return known;
  if (hasFailed && (mend.isEvident === true || ENDS_A_CRASH.includes(mend.slip))) return 'runs';
  const served = servedBy(draft, mend);
  if (keepsSearch) return served === 'goal' ? 'goal' : 'result';
  if (served === 'result') return hasFailed ? undefined : 'goal';
  return mend.slip === 'missing-copy' && anatomyOf(draft).sweep ? 'undo' : served;
}

/** How much dearer an edit is for lying in a part that is not the broken one. */
export function detourOf(draft: Draft, mend: Mend, virtues?: ReadonlySet<Virtue>): number {
  if (!virtues?.has('starts') || virtues.has('answers') || mend.isEvident) return 0;
  const part = partAt(draft.root, { start: mend.at, end: mend.at + 1 });
  const served = servedBy(draft, mend);
  const isOutput = served === 'result' || isPrinter(draft, draft.functions.ownerOf(part));
  if (!virtues.has('tree')) return isOutput ? 0.6 : 0;
  return served === 'safety' || served === 'undo' ? 0.6 : 0;
}
