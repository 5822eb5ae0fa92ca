import { STRATEGIES, type Strategy } from './methods';
import { searchOf, type Search } from './search';

export const MEASURES = ['nodes', 'squares', 'squaresToFirst', 'boards', 'comparisons'] as const;
export type Measure = (typeof MEASURES)[number];

/** `squaresToFirst` is undefined where there is no solution. */
export type Figures = Readonly<Record<Measure, number | undefined>>;
export type Comparison = Readonly<Record<Strategy, Figures>>;

/** Runs every strategy on one N. */
export function compareStrategies(n: number): Comparison {
  const figuresOf = (search: Search): Figures => {
    const { nodes, squares, boards, comparisons } = search.total;
    return { nodes, squares, boards, comparisons, squaresToFirst: search.find('solutions', 1)?.work.squares };
  };
  return Object.fromEntries(
    STRATEGIES.map((strategy) => [strategy, figuresOf(searchOf(n, strategy))]),
  ) as Comparison;
}
