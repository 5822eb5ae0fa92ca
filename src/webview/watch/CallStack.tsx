import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { range } from '../../queens/position';
import type { Terms } from '../../queens/teaching/listings/terms';
import type { Step } from '../../queens/teaching/step';
import { format } from '../ui/formats';

/** It grows downwards, as the board fills, and keeps room for every level so that nothing below it moves. */
export function CallStack({ step: { stack }, terms }: { step: Step; terms: Terms }): VNode {
  const { n, base, value } = terms;
  return (
    <table class="call-stack">
      <thead>
        <tr>
          <th scope="col">{l10n.t('Call stack')}</th>
          <th scope="col">
            <code>{value}</code>
          </th>
          <th scope="col">
            <code>total</code>
          </th>
        </tr>
      </thead>
      <tbody>
        {range(n + 1).map((level) => {
          const frame = stack[level];
          return frame ? (
            <tr key={level} aria-current={level === stack.length - 1 ? 'step' : undefined}>
              <th scope="row">place({level + base})</th>
              <td>{frame.column !== undefined && frame.column + base}</td>
              <td>{level < n && format.number(frame.total)}</td>
            </tr>
          ) : (
            <tr key={level} aria-hidden="true">
              <td colSpan={3} />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
