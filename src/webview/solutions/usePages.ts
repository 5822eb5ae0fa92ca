import { LRUCache } from 'lru-cache';
import { useEffect, useMemo, useReducer, useState } from 'preact/hooks';
import type { Listing, Progress } from '../../protocol/solutions';
import type { Solution } from '../../queens/position';
import { QUIET_MS, send, useMessage } from '../shell/host';
import { newRequestId } from './requestId';

export const PAGE_SIZE = 100;
const KEPT_PAGES = 64;

export interface Pages {
  readonly at: (index: number) => Solution | undefined;
  /** The length of the list, once its last page has been seen. */
  readonly end?: number;
  /** Present while a page takes long, and empty until the solver can tell how far it is. */
  readonly seeking?: Partial<Progress>;
}

function pageStart(index: number): number {
  return index - (index % PAGE_SIZE);
}

/**
 * Pulls the pages that hold `wanted`, the most urgent first, into a bounded cache.
 * `onFailure` gets no error when the list ends before a page.
 */
export function usePages(
  listing: Listing,
  wanted: readonly number[],
  onFailure: (error?: string) => void,
): Pages {
  const key = JSON.stringify(listing);
  const source = useMemo(
    () => ({
      id: newRequestId(),
      listing: JSON.parse(key) as Listing,
      pages: new LRUCache<number, readonly Solution[]>({ max: KEPT_PAGES }),
    }),
    [key],
  );
  const { id, pages } = source;
  const [, redraw] = useReducer((drawn: number) => drawn + 1, 0);
  const [end, setEnd] = useState<{ id: number; index: number }>();
  const [seeking, setSeeking] = useState<{ id: number; offset: number; progress: Partial<Progress> }>();
  const knownEnd = end?.id === id ? end.index : undefined;

  const missing = wanted
    .filter((index) => index >= 0 && index < (knownEnd ?? Infinity))
    .map(pageStart)
    .find((offset) => !pages.get(offset));

  useEffect(() => {
    if (missing === undefined) return undefined;
    send({
      type: 'solutions/page',
      id: source.id,
      listing: source.listing,
      offset: missing,
      limit: PAGE_SIZE,
    });
    const quiet = setTimeout(
      () => setSeeking((known) => known ?? { id: source.id, offset: missing, progress: {} }),
      QUIET_MS,
    );
    return () => {
      clearTimeout(quiet);
      send({ type: 'solutions/cancelPage' });
      setSeeking(undefined);
    };
  }, [source, missing]);

  useMessage('solutions/page', ({ id: answered, offset, solutions }) => {
    if (answered !== id) return;
    if (solutions.length === 0 && offset > 0 && !pages.has(offset - PAGE_SIZE)) {
      onFailure();
      return;
    }
    pages.set(offset, solutions);
    if (solutions.length < PAGE_SIZE) setEnd({ id, index: offset + solutions.length });
    redraw(undefined);
  });
  useMessage('solutions/seeking', (message) => {
    if (message.id === id && message.offset === missing) setSeeking(message);
  });
  useMessage('solutions/pageFailed', (message) => {
    if (message.id === id) onFailure(message.error);
  });

  return {
    at: (index) => pages.get(pageStart(index))?.[index % PAGE_SIZE],
    end: knownEnd,
    seeking: seeking?.id === id && seeking.offset === missing ? seeking.progress : undefined,
  };
}
