import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WordedReport } from '../../protocol/check';
import { Select } from '../ui/Select';

function Printed({ title, text }: { title: string; text?: string }): VNode | null {
  if (!text) return null;
  return (
    <section class="printed">
      <h3>{title}</h3>
      <pre tabIndex={0}>{text}</pre>
    </section>
  );
}

/** What the compiler said, or what one case printed besides its count. */
export function Output({ report: { cases, compilerOutput } }: { report: WordedReport }): VNode {
  const [chosen, setChosen] = useState<string>();
  const talkative = cases.filter(({ output, errorOutput }) => output ?? errorOutput);
  const shown =
    talkative.find(({ n }) => String(n) === chosen) ??
    talkative.find(({ verdict }) => verdict !== 'accepted') ??
    // The smallest board that has something to show.
    talkative.find(({ n }) => n >= 4) ??
    talkative[0];
  return (
    <>
      <Printed title={l10n.t('Compiler output')} text={compilerOutput} />
      {shown && (
        <div>
          <Select
            label={l10n.t('Show the output of')}
            value={String(shown.n)}
            options={talkative.map(({ n }) => [String(n), `N = ${n}`])}
            onChange={setChosen}
          />
        </div>
      )}
      <Printed title={l10n.t('Standard output')} text={shown?.output} />
      <Printed title={l10n.t('Standard error')} text={shown?.errorOutput} />
    </>
  );
}
