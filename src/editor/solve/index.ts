import { isAbort, Latest } from '../cancellation';
import { describeError } from '../errors';
import { throttled } from '../progress';
import type { Services } from '../services';
import { exportListing } from './export';
import { RequestedCount } from './requestedCount';
import { TotalsSource } from './totals';

/** The host's side of the Solutions tab. */
export function registerSolutions(services: Services): void {
  const { context, panel, solver } = services;
  const source = new TotalsSource(services);
  const requested = new RequestedCount(services, source);
  const opening = new Latest();
  const paging = new Latest();
  let refreshTotals: (() => Promise<void>) | undefined;

  panel.on('solutions/open', ({ id, position }) => {
    refreshTotals = async () => {
      const signal = opening.restart();
      try {
        panel.post({ type: 'solutions/totals', id, totals: await source.quick(position, signal) });
      } catch (error) {
        if (!isAbort(error)) panel.post({ type: 'solutions/totals', id, error: describeError(error) });
      }
    };
    requested.report();
    return refreshTotals();
  });

  panel.on('solutions/page', async ({ id, listing: { position, distinctOnly }, offset, limit }) => {
    try {
      const solutions = await solver.solutions(position, {
        offset,
        limit,
        distinctOnly,
        signal: paging.restart(),
        onProgress: throttled((progress) => panel.post({ type: 'solutions/seeking', id, offset, progress })),
      });
      panel.post({ type: 'solutions/page', id, offset, solutions });
    } catch (error) {
      if (!isAbort(error))
        panel.post({ type: 'solutions/pageFailed', id, offset, error: describeError(error) });
    }
  });
  panel.on('solutions/cancelPage', () => paging.abort());

  panel.on('solutions/count', ({ position }) => requested.run(position, () => refreshTotals?.()));
  panel.on('solutions/cancelCount', () => requested.cancel());
  panel.on('solutions/export', ({ listing }) => exportListing(listing, services, source));

  context.subscriptions.push(
    panel.onDidLosePage(() => {
      opening.abort();
      paging.abort();
    }),
    panel.onDidClose(() => requested.cancel()),
  );
}
