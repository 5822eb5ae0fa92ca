import { failsByPigeonhole } from '../pigeonhole';
import { linesOf, type Rows } from '../rows';
import type { Plan } from './plan';
import { splitPlan } from './splitPlan';
import { walkPlan } from './walkPlan';

/** Below this, weighing the two plans would take longer than the walk. */
const TRIVIAL_MS = 1;

/** Every position takes this path: both methods give the same count, and the one expected to be quicker runs. */
export function planCount(rows: Rows): Plan {
  const walk = walkPlan(rows);
  if (walk.ms < TRIVIAL_MS) return walk;
  if (failsByPigeonhole(rows.map(linesOf))) return { ms: 0, bytesPerWorker: 0, pieces: () => [] };
  const split = splitPlan(rows);
  return split.ms < walk.ms ? split : walk;
}
