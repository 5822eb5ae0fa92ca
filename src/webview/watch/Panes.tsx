import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { MEASURES } from '../../queens/teaching/comparison';
import { currentLine, listingOf, textOf } from '../../queens/teaching/listings';
import { send } from '../shell/host';
import { IconButton } from '../ui/Button';
import { Select } from '../ui/Select';
import { FlagTables } from './FlagTables';
import { GridAndArray } from './GridAndArray';
import { measureName } from './names';
import { Pane, type PaneProps } from './Pane';
import { Program } from './Program';
import { QUESTIONS } from './questions';
import { ScanTable } from './ScanTable';
import { SearchTree } from './SearchTree';
import { PANES, type PaneId } from './state';
import type { Watch } from './useWatch';
import { WorkChart } from './WorkChart';

export function Panes({ watch }: { watch: Watch }): VNode {
  const { state, terms, search, step, change, seek, resize, setMethod } = watch;
  const { language, measure, method, open, question } = state;
  const listing = useMemo(() => listingOf(language, terms), [language, terms]);
  const toggle = (id: PaneId): void =>
    change({ open: open.includes(id) ? open.filter((each) => each !== id) : [...open, id] });

  const programActions = (
    <>
      <Select
        label={l10n.t('Language')}
        value={language}
        options={[
          ['pseudocode', l10n.t('Pseudocode')],
          ['cpp', 'C++'],
          ['python', 'Python'],
          ['java', 'Java'],
        ]}
        onChange={(chosen) => change({ language: chosen })}
      />
      <IconButton
        icon="copy"
        label={l10n.t('Copy the program')}
        onClick={() => send({ type: 'copy', text: textOf(listing) })}
      />
    </>
  );
  const mistakes = terms.strategy === 'scan' && (
    <Select
      label={l10n.t('Try a mistake')}
      value={method}
      options={[
        ['scan', l10n.t('No mistake')],
        ['no-abs', l10n.t('Leave out abs')],
        ['reads-empty', l10n.t('Do not skip EMPTY')],
      ]}
      onChange={setMethod}
    />
  );
  const measures = (
    <Select
      label={l10n.t('Measure')}
      value={measure}
      options={MEASURES.map((each) => [each, measureName(each)])}
      onChange={(chosen) => change({ measure: chosen })}
    />
  );

  const panes: Record<PaneId, Pick<PaneProps, 'title' | 'actions' | 'children'>> = {
    program: {
      title: l10n.t('Program'),
      actions: programActions,
      children: <Program listing={listing} current={currentLine(listing, step)} />,
    },
    test: {
      title: l10n.t('Safety test'),
      actions: mistakes,
      children: <SafetyTest step={step} terms={terms} />,
    },
    array: { title: l10n.t('2-D grid and 1-D array'), children: <GridAndArray step={step} /> },
    tree: {
      title: l10n.t('Search tree'),
      children: <SearchTree search={search} step={step} onSeek={seek} onResize={resize} />,
    },
    chart: {
      title: l10n.t('Work by N'),
      actions: measures,
      children: <WorkChart n={search.n} measure={measure} onResize={resize} />,
    },
  };
  const order = new Set([...(question ? QUESTIONS[question].open : []), ...PANES]);
  return (
    <div class="panes">
      {[...order].map((id) => (
        <Pane key={id} id={id} open={open.includes(id)} onToggle={() => toggle(id)} {...panes[id]} />
      ))}
    </div>
  );
}

function SafetyTest(props: Pick<Watch, 'step' | 'terms'>): VNode {
  switch (props.terms.strategy) {
    case 'brute':
      return (
        <p>{l10n.t('Brute force tests no square. It fills the board, and only then looks for a clash.')}</p>
      );
    case 'scan':
      return <ScanTable {...props} />;
    default:
      return <FlagTables {...props} />;
  }
}
