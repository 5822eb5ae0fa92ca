import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { range } from '../../queens/position';
import { clamp } from '../ui/clamp';
import { plainKey, shortcutLetter } from '../ui/keys';

const ROW_HEIGHT = 22;
/** Browsers cap an element's height. Past this, a pixel of scrolling stands for more than a pixel of rows. */
const MAX_HEIGHT = 4_000_000;

interface Props {
  readonly label: string;
  readonly length: number;
  readonly selected: number;
  readonly top: number;
  readonly onMove: (to: { selected: number; top: number }) => void;
  readonly onCopy: () => void;
  readonly renderRow: (index: number) => ComponentChildren;
}

/** A list box of any length. `top` is the truth, and the scrollbar follows it. */
export function VirtualList({
  label,
  length,
  selected,
  top: wantedTop,
  onMove,
  onCopy,
  renderRow,
}: Props): VNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  const wheelPixels = useRef(0);
  /** The scroll position that stands for `top`, to tell the user's scrolling from our own. */
  const synced = useRef({ scrollTop: 0, top: 0, maxTop: 0 });

  const rowsInView = Math.max(1, Math.floor(height / ROW_HEIGHT));
  const maxTop = Math.max(0, length - rowsInView);
  const top = Math.min(wantedTop, maxTop);
  const maxScroll = Math.min(maxTop * ROW_HEIGHT, MAX_HEIGHT);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setHeight(scroller.current?.clientHeight ?? 0));
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || (synced.current.top === top && synced.current.maxTop === maxTop)) return;
    element.scrollTop = maxTop && (top / maxTop) * maxScroll;
    synced.current = { scrollTop: element.scrollTop, top, maxTop };
  }, [top, maxTop, maxScroll]);

  function onScroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { scrollTop } = currentTarget;
    if (scrollTop === synced.current.scrollTop) return;
    // A zoomed window can stop a fraction of a pixel short of the end.
    const scrolledTop = scrollTop > maxScroll - 1 ? maxTop : Math.round((scrollTop / maxScroll) * maxTop);
    synced.current = { scrollTop, top: scrolledTop, maxTop };
    onMove({ selected, top: scrolledTop });
  }

  /** On a scaled scrollbar one notch of the wheel would pass hundreds of rows. */
  function onWheel(event: WheelEvent): void {
    if (maxScroll < MAX_HEIGHT || Math.abs(event.deltaX) > Math.abs(event.deltaY) || event.shiftKey) return;
    event.preventDefault();
    wheelPixels.current += event.deltaY;
    const rows = Math.trunc(wheelPixels.current / ROW_HEIGHT);
    wheelPixels.current -= rows * ROW_HEIGHT;
    onMove({ selected, top: clamp(top + rows, 0, maxTop) });
  }

  function select(index: number): void {
    const row = clamp(index, 0, length - 1);
    onMove({ selected: row, top: clamp(top, row - rowsInView + 1, row) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -rowsInView,
      PageDown: rowsInView,
      Home: -length,
      End: length,
    }[plainKey(event)];
    if (shortcutLetter(event) === 'C' && !event.shiftKey) onCopy();
    else if (step === undefined) return;
    else select(selected + step);
    event.preventDefault();
    event.stopPropagation();
  }

  const shown = range(Math.min(rowsInView + 1, length - top)).map((step) => top + step);
  return (
    <div
      ref={scroller}
      class="virtual-list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={shown.includes(selected) ? `${id}-${selected}` : undefined}
      onScroll={onScroll}
      onWheel={onWheel}
      onKeyDown={onKeyDown}
    >
      <div class="virtual-rows" style={{ lineHeight: `${ROW_HEIGHT}px` }}>
        {shown.map((index) => (
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === selected}
            aria-posinset={index + 1}
            aria-setsize={length}
            onClick={() => select(index)}
          >
            {renderRow(index)}
          </div>
        ))}
      </div>
      <div style={{ height: `${maxScroll}px` }} />
    </div>
  );
}
