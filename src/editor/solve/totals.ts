import { LRUCache } from 'lru-cache';
import type { Totals } from '../../protocol/solutions';
import { isEmptyBoard, type Position } from '../../queens/position';
import { isQuickToCount, type WorkOptions } from '../../solver/solver';
import type { SourcedCounts } from '../knownCounts';
import type { Services } from '../services';

/** The totals over the Solutions tab: of an empty board, or of a position's completions. */
export class TotalsSource {
  private readonly completions = new LRUCache<string, Totals>({ max: 32 });

  constructor(private readonly services: Services) {}

  /** What can be had without long work. */
  async quick(position: Position, signal?: AbortSignal): Promise<Totals | undefined> {
    if (isEmptyBoard(position)) {
      const counts = await this.services.counts.quick(position.n);
      return counts && totalsOf(counts);
    }
    const known = this.completions.get(JSON.stringify(position));
    return known ?? (isQuickToCount(position) ? this.compute(position, { signal }) : undefined);
  }

  async compute(position: Position, options: WorkOptions): Promise<Totals> {
    const { counts, solver } = this.services;
    if (isEmptyBoard(position)) return totalsOf(await counts.compute(position.n, options));
    const started = performance.now();
    const all = String(await solver.count(position, options));
    const totals = { source: 'computed', all, ms: performance.now() - started } as const;
    this.completions.set(JSON.stringify(position), totals);
    return totals;
  }
}

function totalsOf({ source, all, distinct, ms }: SourcedCounts): Totals {
  return { source, all: String(all), distinct: String(distinct), ms };
}
