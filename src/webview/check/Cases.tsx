import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { WordedCase } from '../../protocol/check';
import { format } from '../ui/formats';
import { ToneIcon } from './controls';

export function Cases({ cases }: { cases: readonly WordedCase[] }): VNode {
  // A run of a few milliseconds ends before its memory can be read.
  const hasMemory = cases.some(({ peakBytes }) => peakBytes);
  return (
    <table class="check-table cases">
      <caption class="muted">{l10n.t('Expected counts are the published ones (OEIS A000170).')}</caption>
      <thead>
        <tr>
          <th scope="col">N</th>
          <th scope="col" class="words">
            {l10n.t('Result')}
          </th>
          <th scope="col">{l10n.t('Expected')}</th>
          <th scope="col">{l10n.t('Actual')}</th>
          <th scope="col">{l10n.t('Time')}</th>
          {hasMemory && <th scope="col">{l10n.t('Memory')}</th>}
        </tr>
      </thead>
      <tbody>
        {cases.map(({ n, label, tone, expected, actual, ms = 0, estimated, peakBytes }) => (
          <tr key={n}>
            <th scope="row">{n}</th>
            <td class="words" title={label}>
              <span class="with-icon">
                <ToneIcon tone={tone} />
                <span class="case-label">{label}</span>
              </span>
            </td>
            <td>{expected}</td>
            <td class={actual === expected ? 'actual' : 'actual differs'}>{actual}</td>
            <td>{estimated ? `≈ ${format.duration(ms)}` : format.duration(ms)}</td>
            {hasMemory && <td>{peakBytes && format.bytes(peakBytes)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
