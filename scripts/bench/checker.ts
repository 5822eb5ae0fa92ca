// Usage: npm run build && npx tsx scripts/bench/checker.ts
// The checker's own cost for a case: the time from one result to the next, for a C program that does next
// to nothing. It includes starting that program, so it errs on the high side.
import { cpus } from 'node:os';
import path from 'node:path';
import { Checker } from '../../src/checker/checker';
import type { CheckReport } from '../../src/checker/report';
import { publishedCounts } from '../../src/queens/published';
import { main } from '../main';

const ROUNDS = 20;
const BUDGET_MS = 30;
const SIZES = [1, 2, 3, 4, 5, 6, 7];

const PROGRAM = `#include <stdio.h>
int go(int all, int columns, int left, int right) {
  int total = columns == all;
  for (int open = all & ~(columns | left | right); open; open &= open - 1) {
    int queen = open & -open;
    total += go(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return total;
}
int main(void) { int n; scanf("%d", &n); printf("%d\\n", go((1 << n) - 1, 0, 0, 0)); }`;

async function caseTimes(checker: Checker): Promise<number[]> {
  const arrivals: number[] = [];
  const onProgress = ({ stage }: CheckReport): void => {
    if (stage === 'running') arrivals.push(performance.now());
  };
  const report = await checker.check({ fileName: 'bench.c', text: PROGRAM }, { sizes: SIZES, onProgress });
  if (report.verdict !== 'accepted') throw new Error(`The check failed: ${JSON.stringify(report.findings)}`);
  return arrivals.slice(1).map((arrival, index) => arrival - (arrivals[index] ?? 0));
}

main(async () => {
  const checker = new Checker({ scripts: path.resolve('dist'), reference: (n) => publishedCounts(n)?.all });
  const times: number[] = [];
  try {
    for (let round = 0; round < ROUNDS; round++) times.push(...(await caseTimes(checker)));
  } finally {
    checker.dispose();
  }
  times.sort((a, b) => a - b);
  const at = (share: number): number => times[Math.floor(share * (times.length - 1))] ?? NaN;
  console.log(`${cpus()[0]?.model ?? process.arch}, ${cpus().length} cores, Node ${process.version}`);
  console.log(
    `${times.length} cases: median ${at(0.5).toFixed(1)} ms, 95th percentile ${at(0.95).toFixed(1)} ms`,
  );
  if (at(0.5) > BUDGET_MS) throw new Error(`The median is over the budget of ${BUDGET_MS} ms.`);
});
