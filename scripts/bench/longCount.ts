import { availableParallelism } from 'node:os';
import { emptyBoard } from '../../src/queens/position';
import { publishedCounts } from '../../src/queens/published';
import { format, withNewSolver } from './measure';

/** Counts one board, and holds the forecast, the time left and the memory against what happened. */
export function benchLongCount(n: number): Promise<void> {
  return withNewSolver(async (solver) => {
    const bytesBefore = process.memoryUsage.rss();
    const forecastMs = await solver.forecastMs(emptyBoard(n));
    const reports: { ms: number; fraction: number; msLeft: number }[] = [];
    const started = performance.now();
    const count = await solver.count(emptyBoard(n), {
      onProgress: (progress) => reports.push({ ...progress, ms: performance.now() - started }),
    });
    const totalMs = performance.now() - started;
    if (count !== publishedCounts(n)?.all)
      throw new Error(`N=${n} gave ${count}, which is not the published count.`);

    // At the very end a few milliseconds are a large share of nothing.
    const judged = reports.filter(({ ms }) => ms > 0.1 * totalMs && ms < 0.95 * totalMs);
    const worst = (errors: number[]): string => `${Math.round(100 * Math.max(...errors.map(Math.abs)))}%`;
    console.log(`One count of N=${n}, on all cores`);
    console.table({
      'Count, equal to the published one': format.number(count),
      'Time (s)': Math.round(totalMs / 100) / 10,
      'Forecast (s)': Math.round(forecastMs / 100) / 10,
      'Worst error of the progress': worst(judged.map(({ ms, fraction }) => fraction / (ms / totalMs) - 1)),
      'Worst error of the time left': worst(judged.map(({ ms, msLeft }) => msLeft / (totalMs - ms) - 1)),
      'Peak memory for each worker': format.bytes(
        (1024 * process.resourceUsage().maxRSS - bytesBefore) / availableParallelism(),
      ),
    });
  });
}
