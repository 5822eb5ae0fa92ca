import './shell.css';
import * as l10n from '@vscode/l10n';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Destination, Tab } from '../../protocol/shell';
import type { Notation } from '../../queens/notation';
import { isSize, MAX_CONSTRUCTED_SIZE, MAX_COUNTED_SIZE, MAX_WATCHED_SIZE } from '../../queens/position';
import { NotationContext } from '../board/notation';
import { CheckView } from '../check/CheckView';
import { PracticeView } from '../practice/PracticeView';
import { SolutionsView } from '../solutions/SolutionsView';
import { WatchView } from '../watch/WatchView';
import { useMessage } from './host';
import { SizePicker } from './SizePicker';
import { positionSchema, useStored } from './stored';
import { Tabs } from './Tabs';
import { useFocusFallback } from './useFocusFallback';
import type { ViewProps } from './view';

interface View {
  readonly title: () => string;
  readonly Content: FunctionComponent<ViewProps>;
  /** Selects what takes the focus when nothing else has it. */
  readonly home: string;
  /** Absent for a tab with no N to choose. */
  readonly maxSize?: number;
  readonly firstSize?: number;
}

const VIEWS: Record<Tab, View> = {
  solutions: {
    title: () => l10n.t('Solutions'),
    Content: SolutionsView,
    home: '[role=listbox]',
    maxSize: MAX_CONSTRUCTED_SIZE,
  },
  practice: {
    title: () => l10n.t('Practice'),
    Content: PracticeView,
    home: '.square[tabindex="0"]',
    maxSize: MAX_COUNTED_SIZE,
  },
  watch: {
    title: () => l10n.t('Watch'),
    Content: WatchView,
    home: '[type=range]',
    maxSize: MAX_WATCHED_SIZE,
    firstSize: 4,
  },
  check: { title: () => l10n.t('Check'), Content: CheckView, home: '.view button' },
};
const TABS = Object.keys(VIEWS) as Tab[];

const placeSchema = v.object({
  tab: v.picklist(TABS),
  sizes: v.record(v.string(), v.number()),
  position: v.optional(positionSchema),
});
type Place = v.InferOutput<typeof placeSchema>;

function arrive(place: Place, { tab, position, n = position?.n }: Destination): Place {
  if (n === undefined) return { ...place, tab };
  return {
    tab,
    sizes: { ...place.sizes, [tab]: n },
    position: tab === 'solutions' ? position : place.position,
  };
}

export function App(start: { notation: Notation; destination?: Destination }): VNode | null {
  const firstDestination = start.destination;
  const [notation, setNotation] = useState(start.notation);
  const [place, setPlace] = useStored<Place>('place', placeSchema, { tab: 'solutions', sizes: {} });
  const [arrived, setArrived] = useState(false);
  const navigate = (destination: Destination): void => setPlace((from) => arrive(from, destination));

  useFocusFallback(VIEWS[place.tab].home);
  useMessage('notation', (message) => setNotation(message.notation));
  useMessage('show', ({ destination }) => navigate(destination));
  useLayoutEffect(() => {
    if (firstDestination) setPlace((from) => arrive(from, firstDestination));
    setArrived(true);
  }, [firstDestination, setPlace]);
  // The stored tab must not mount, and start work, on the way to another.
  if (!arrived) return null;

  const { tab, sizes, position } = place;
  const { Content, maxSize, firstSize = 8 } = VIEWS[tab];
  const n = isSize(sizes[tab], maxSize ?? 0) ? sizes[tab] : firstSize;
  return (
    <NotationContext.Provider value={notation}>
      <header class="shell-header">
        <Tabs
          tabs={TABS.map((id) => ({ id, title: VIEWS[id].title() }))}
          selected={tab}
          onSelect={(id) => navigate({ tab: id })}
        />
        {maxSize && (
          <SizePicker key={tab} n={n} max={maxSize} onChange={(size) => navigate({ tab, n: size })} />
        )}
      </header>
      <main class="shell-main">
        {/* A click on its text leaves the focus here, so that the text can be selected. */}
        <div id="view" class="view" role="tabpanel" tabIndex={-1} aria-labelledby={`tab-${tab}`}>
          <Content n={n} position={position} navigate={navigate} />
        </div>
      </main>
    </NotationContext.Provider>
  );
}
