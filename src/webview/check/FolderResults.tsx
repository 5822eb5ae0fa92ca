import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ShownFolder } from '../../protocol/check';
import { send } from '../shell/host';
import { Button } from '../ui/Button';
import { format } from '../ui/formats';
import { RunButtons, ToneIcon } from './controls';

export function FolderResults({ folder: { name, rows, isRunning } }: { folder: ShownFolder }): VNode {
  const accepted = rows.filter(({ tone }) => tone === 'good').length;
  return (
    <>
      <div>
        <h2 class="check-headline">{l10n.t('All solutions in {0}', name)}</h2>
        <p class="muted" role="status">
          {l10n.t('Accepted: {0} of {1}', accepted, rows.length)}
        </p>
      </div>
      <div class="toolbar">
        <RunButtons isRunning={isRunning} />
      </div>
      <table class="check-table comparison">
        <caption class="muted">
          {l10n.t('The largest N that was right with no failure before it, and the time that it took.')}
        </caption>
        <thead>
          <tr>
            <th scope="col" class="words">
              {l10n.t('File')}
            </th>
            <th scope="col" class="words">
              {l10n.t('Result')}
            </th>
            <th scope="col">{l10n.t('Largest N')}</th>
            <th scope="col">{l10n.t('Time')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ file, label, tone, lastRight }, row) => (
            <tr key={file}>
              <th scope="row" class="words">
                <Button kind="link" onClick={() => send({ type: 'check/open', row })}>
                  {file}
                </Button>
              </th>
              <td class="words">
                <span class="with-icon">
                  <ToneIcon tone={tone} />
                  {label}
                </span>
              </td>
              <td>{lastRight?.n}</td>
              <td>{lastRight?.ms !== undefined && format.duration(lastRight.ms)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
