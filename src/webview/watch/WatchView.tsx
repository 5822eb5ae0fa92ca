import './watch.css';
import './controls.css';
import './panes.css';
import './drawings.css';
import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { STRATEGIES } from '../../queens/teaching/methods';
import { searchOf } from '../../queens/teaching/search';
import { NotationContext } from '../board/notation';
import type { ViewProps } from '../shell/view';
import { Button, Icon } from '../ui/Button';
import { format } from '../ui/formats';
import { Select } from '../ui/Select';
import { Answer } from './Answer';
import { CallStack } from './CallStack';
import { strategyName } from './names';
import { narrate } from './narration';
import { Panes } from './Panes';
import { QUESTIONS } from './questions';
import { QUESTION_IDS } from './state';
import { StepBoard } from './StepBoard';
import { Tally } from './Tally';
import { Transport } from './Transport';
import { useWatch, type Watch } from './useWatch';

export function WatchView(props: ViewProps): VNode {
  const watch = useWatch(props);
  const { state, notation, terms, search, step, playing } = watch;
  const { icon, tone = '', text } = narrate(step, state.method, notation);
  return (
    <NotationContext.Provider value={notation}>
      <div class="watch">
        <div class="watch-stage">
          <Choices watch={watch} />
          <Answer watch={watch} />
          <div class="watch-controls">
            <Transport
              search={search}
              step={step}
              playing={playing}
              speed={state.speed}
              onTogglePlay={watch.togglePlay}
              onSeek={watch.seek}
              onSpeed={(speed) => watch.change({ speed })}
            />
            {/* Silent during play, which is faster than speech. */}
            <p class={`narration ${tone}`} role="status" aria-live={playing ? 'off' : 'polite'}>
              <Icon name={icon} />
              <span>{text}</span>
            </p>
          </div>
          <div class="watch-scene">
            <StepBoard step={step} method={state.method} />
            <div class="watch-readouts">
              <CallStack step={step} terms={terms} />
              <Tally work={step.work} />
            </div>
          </div>
          {state.method !== terms.strategy && <MistakeNotice watch={watch} />}
        </div>
        <Panes watch={watch} />
      </div>
    </NotationContext.Provider>
  );
}

function Choices({ watch }: { watch: Watch }): VNode {
  return (
    <div class="toolbar watch-choices">
      <Select
        label={l10n.t('Strategy')}
        value={watch.terms.strategy}
        options={STRATEGIES.map((strategy) => [strategy, strategyName(strategy)])}
        onChange={watch.setMethod}
      />
      <Select
        label={l10n.t('Index')}
        value={watch.notation.index}
        options={[
          ['row', l10n.t('Row')],
          ['column', l10n.t('Column')],
        ]}
        onChange={watch.setIndex}
      />
      <Select
        label={l10n.t('Show me')}
        value={watch.state.question ?? 'none'}
        options={[
          ['none', watch.state.question ? l10n.t('Hide the answer') : l10n.t('Choose a question…')],
          ...QUESTION_IDS.map((id) => [id, QUESTIONS[id].title()] as const),
        ]}
        onChange={(id) => watch.ask(id === 'none' ? undefined : id)}
      />
    </div>
  );
}

function MistakeNotice({ watch: { search, setMethod } }: { watch: Watch }): VNode {
  const right = searchOf(search.n, 'scan').total.solutions;
  const wrong = search.total.solutions;
  return (
    <p class="mistake-notice">
      <Icon name="warning" />
      <span>
        {wrong === right
          ? l10n.t('With this mistake the program still prints {0}, by luck. Try a larger N.', right)
          : l10n.t(
              'With this mistake the program prints {0} instead of {1}.',
              format.number(wrong),
              right,
            )}{' '}
        <Button kind="link" onClick={() => setMethod('scan')}>
          {l10n.t('Undo the mistake')}
        </Button>
      </span>
    </p>
  );
}
