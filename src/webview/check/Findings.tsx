import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { WordedFinding, WordedPicture } from '../../protocol/check';
import { clashes } from '../../queens/attacks';
import { attackReason } from '../board/attackReason';
import { Board } from '../board/Board';
import { useNotation } from '../board/notation';
import { send } from '../shell/host';
import { Button } from '../ui/Button';
import { act, ToneIcon } from './controls';

const ACTION_TITLES: Record<NonNullable<WordedFinding['action']>, () => string> = {
  'run-anyway': () => l10n.t('Run it anyway'),
  settings: () => l10n.t('Open Settings'),
  trust: () => l10n.t('Manage Workspace Trust'),
};

export function Findings({ findings }: { findings: readonly WordedFinding[] }): VNode | null {
  if (findings.length === 0) return null;
  return (
    <ul class="findings" aria-label={l10n.t('Findings')}>
      {findings.map(({ code, title, advice, tone, line, picture, action }, index) => (
        <li key={index} class="finding" data-code={code}>
          <div class="with-icon">
            <ToneIcon tone={tone} />
            <div class="finding-words">
              <h3>{title}</h3>
              {advice && <p>{advice}</p>}
              {line && (
                <Button kind="link" onClick={() => send({ type: 'check/reveal', line })}>
                  {l10n.t('Go to line {0}', line)}
                </Button>
              )}
              {action && <Button onClick={act(action)}>{ACTION_TITLES[action]()}</Button>}
            </div>
          </div>
          {picture && <FindingPicture {...picture} />}
        </li>
      ))}
    </ul>
  );
}

function FindingPicture({ caption, n, queens }: WordedPicture): VNode {
  const notation = useNotation();
  // One attack is enough to see why, and more would hide it.
  const attacks = clashes(queens).slice(0, 1);
  const reason = attacks[0]
    ? attackReason(attacks[0], notation)
    : queens.length !== n && l10n.t('queens on the board: {0} of {1}', queens.length, n);
  return (
    <div class="finding-picture">
      <Board n={n} label={caption} queens={queens} attacks={attacks} />
      <p>{caption}</p>
      {reason && <p class="muted">{reason}</p>}
    </div>
  );
}
