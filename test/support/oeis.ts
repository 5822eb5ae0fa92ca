import { readFileSync } from 'node:fs';

/** The published figures, by N. */
export function readOeis(file = 'test/fixtures/oeis.tsv') {
  const rows = readFileSync(file, 'utf8').trim().split('\n').slice(2);
  return new Map(
    rows.map((row) => {
      const [n, all, distinct, halfTurn, quarterTurn, nodes] = row.split('\t').map(BigInt);
      return [Number(n), { all, distinct, halfTurn, quarterTurn, nodes }];
    }),
  );
}
