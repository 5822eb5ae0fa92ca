import * as l10n from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { Button, Icon } from '../ui/Button';
import { format } from '../ui/formats';
import type { Asked } from './useAnswer';

interface MessageProps {
  readonly icon: string;
  readonly tone?: 'good' | 'bad' | 'warning';
  readonly children?: ComponentChildren;
}

export function Message({ icon, tone, children }: MessageProps): VNode {
  return (
    <div class="practice-message" data-tone={tone}>
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

interface ReplyProps<Answer> {
  readonly asked: Asked<Answer> | undefined;
  readonly icon: string;
  /** Says what is being worked out. */
  readonly working: string;
  readonly onStop: () => void;
  readonly children: (answer: Answer) => VNode | null;
}

/** A question's line, from the asking to the answer. */
export function ReplyMessage<Answer>(props: ReplyProps<Answer>): VNode | null {
  const { asked, icon, working, onStop, children } = props;
  if (!asked) return null;
  const { reply, confirm } = asked;
  switch (reply?.state) {
    case undefined:
      // Holds the line's place, so that nothing below it jumps with each move.
      return <Message icon={icon} />;
    case 'answered':
      return children(reply.answer);
    case 'failed':
      return (
        <Message icon="error" tone="bad">
          {reply.error}
        </Message>
      );
    case 'slow':
      return (
        <Message icon="watch" tone="warning">
          <div class="toolbar">
            {l10n.t('This count would take about {0}.', format.roughDuration(reply.ms))}
            <Button kind="link" onClick={confirm}>
              {l10n.t('Count anyway')}
            </Button>
          </div>
        </Message>
      );
    case 'working': {
      const { fraction, msLeft } = reply.progress ?? {};
      return (
        <Message icon="loading codicon-modifier-spin">
          <div class="toolbar">
            {working}
            <span class="toolbar muted" aria-live="off">
              {fraction !== undefined && <progress value={fraction} aria-label={working} />}
              {msLeft !== undefined && l10n.t('about {0} left', format.roughDuration(msLeft))}
            </span>
            <Button kind="link" onClick={onStop}>
              {l10n.t('Stop')}
            </Button>
          </div>
        </Message>
      );
    }
  }
}
