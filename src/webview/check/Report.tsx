import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { CheckState, ShapeId, ShownReport } from '../../protocol/check';
import { send } from '../shell/host';
import { Button } from '../ui/Button';
import { Select } from '../ui/Select';
import { Cases } from './Cases';
import { RunButtons, ToneIcon } from './controls';
import { Findings } from './Findings';
import { Output } from './Output';
import { TimePlot } from './TimePlot';

interface Props {
  readonly report: ShownReport;
  readonly shapes: CheckState['shapes'];
  /** Set when the report was opened from a folder's results. */
  readonly folderName?: string;
}

export function Report({ report, shapes, folderName }: Props): VNode {
  const { file, headline, tone, language, shapeName, chosenShape, findings, cases, limits, sizes } = report;
  const automatic =
    shapeName && !chosenShape ? l10n.t('{0} (recognised)', shapeName) : l10n.t('Recognise automatically');
  return (
    <>
      {folderName !== undefined && (
        <div>
          <Button kind="link" icon="arrow-left" onClick={() => send({ type: 'check/open' })}>
            {l10n.t('All solutions in {0}', folderName)}
          </Button>
        </div>
      )}
      <div>
        <div role="status">
          <h2 class="check-headline with-icon">
            <ToneIcon tone={tone} />
            {headline}
          </h2>
        </div>
        <p class="check-subject muted">
          {language ? (
            <Button kind="link" onClick={() => send({ type: 'check/reveal' })}>
              {file}
            </Button>
          ) : (
            <span>{file}</span>
          )}
          {language && <span>{language}</span>}
          {report.isStale && <span>{l10n.t('edited since this check')}</span>}
        </p>
      </div>
      <div class="toolbar check-toolbar">
        <RunButtons isRunning={tone === 'busy'} />
        {language && (
          <Select<ShapeId | ''>
            label={l10n.t('Shape')}
            value={chosenShape ?? ''}
            options={[['', automatic], ...shapes]}
            onChange={(shape) => send({ type: 'check/shape', shape: shape || undefined })}
          />
        )}
      </div>
      <Findings findings={findings} />
      {cases.length > 0 && limits && (
        <div class="check-results">
          <Cases cases={cases} />
          {sizes.length > 1 && (
            <TimePlot
              cases={cases}
              sizes={tone === 'busy' ? sizes : cases.map(({ n }) => n)}
              limitMs={limits.seconds * 1000}
            />
          )}
        </div>
      )}
      <Output report={report} />
    </>
  );
}
