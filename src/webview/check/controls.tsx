import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { CheckAction, Tone } from '../../protocol/check';
import { send } from '../shell/host';
import { Button, Icon } from '../ui/Button';

const ICONS: Record<Tone, string> = {
  good: 'pass',
  bad: 'error',
  slow: 'watch',
  warning: 'warning',
  busy: 'loading codicon-modifier-spin',
  neutral: 'info',
};

export const act = (action: CheckAction) => (): void => send({ type: 'check/act', action });

export function ToneIcon({ tone }: { tone: Tone }): VNode {
  return <Icon name={`${ICONS[tone]} tone-${tone}`} />;
}

/** One button both stops and starts again, so that it keeps the focus. */
export function RunButtons({ isRunning }: { isRunning: boolean }): VNode {
  return (
    <>
      <Button
        kind={isRunning ? 'secondary' : 'primary'}
        icon={isRunning ? 'debug-stop' : 'refresh'}
        onClick={act(isRunning ? 'stop' : 'again')}
      >
        {isRunning ? l10n.t('Stop') : l10n.t('Check again')}
      </Button>
      <Button icon="copy" disabled={isRunning} onClick={act('copy')}>
        {l10n.t('Copy as Markdown')}
      </Button>
    </>
  );
}
