import { useEffect, useState } from 'preact/hooks';
import { MAX_WATCHED_SIZE } from '../../queens/position';
import { compareStrategies, type Comparison } from '../../queens/teaching/comparison';

let computed: readonly Comparison[] = [];

/** The figures for N = 1, 2, ... so far. One N is run at a time, so the page answers in between. */
export function useComparisons(): readonly Comparison[] {
  const [comparisons, setComparisons] = useState(computed);
  useEffect(() => {
    if (comparisons.length === MAX_WATCHED_SIZE) return;
    computed = [...comparisons, compareStrategies(comparisons.length + 1)];
    setComparisons(computed);
  }, [comparisons]);
  return comparisons;
}
