import * as vscode from 'vscode';
import { publishedCounts, type Counts } from '../queens/published';
import type { Solver, WorkOptions } from '../solver/solver';
import { settings } from './settings';

export interface SourcedCounts extends Counts {
  readonly source: 'computed' | 'published';
  readonly ms?: number;
}

/** The counts of empty boards that the lens, the panel and the checker share. */
export class KnownCounts implements vscode.Disposable {
  private readonly computed = new Map<number, SourcedCounts>();
  private readonly running = new Map<number, Promise<SourcedCounts>>();
  private readonly countedOnRequest = new vscode.EventEmitter<void>();

  /** A count that was published or unknown has now been computed. */
  readonly onDidChange = this.countedOnRequest.event;

  constructor(private readonly solver: Solver) {}

  /** Never long work: computed up to the limit in the settings, published above it, and past that unknown. */
  async quick(n: number): Promise<SourcedCounts | undefined> {
    const computed = this.computed.get(n);
    if (computed) return computed;
    if (n > settings.autoCountLimit()) {
      const published = publishedCounts(n);
      return published && { ...published, source: 'published' };
    }
    const running = this.running.get(n) ?? this.compute(n).finally(() => this.running.delete(n));
    this.running.set(n, running);
    return running;
  }

  async compute(n: number, options?: WorkOptions): Promise<SourcedCounts> {
    const started = performance.now();
    const counts = await this.solver.countWithDistinct(n, options);
    const computed = { ...counts, source: 'computed', ms: performance.now() - started } as const;
    this.computed.set(n, computed);
    if (n > settings.autoCountLimit()) this.countedOnRequest.fire();
    return computed;
  }

  dispose(): void {
    this.countedOnRequest.dispose();
  }
}
