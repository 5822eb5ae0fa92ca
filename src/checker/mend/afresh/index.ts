// Where no small edit helps, parts of the search are written afresh with the learner's names, board and statements.
// Each part is tried both as it is and afresh, so the cheapest copy that passes changes only the parts that must change.
import type { Draft } from '../draft';
import { canCombine } from '../mends';
import type { Mend } from '../mends/mend';
import { changesOf, costOf, type Repair } from '../repair';
import { frames } from './frames';
import { markingHelpersAfresh } from './rays';
import { gistOf } from './relaid';
import { restartsAfresh } from './restarts';
import { safetyTestsAdded, safetyTestsAfresh } from './safetyTests';
import { searchesAfresh } from './searches';

/** A copy that keeps fewer of the learner's lines would be our program and not theirs. */
const LEAST_KEPT = 0.4;
/** Each costs a real check. */
const MOST_UNTRIED = 4;

/** Every way to write parts afresh that is worth a trial. */
export function rewrites(draft: Draft): Repair[] {
  if (!draft.spelling.loop) return [];
  const alone = [...safetyTestsAfresh(draft), ...safetyTestsAdded(draft), ...markingHelpersAfresh(draft)];
  // Each reading of the search gets its share, where only the first so many can be tried.
  const byTurns = frames(draft)
    .flatMap((frame) => [...searchesAfresh(draft, frame)].map((repair, place) => ({ repair, place })))
    .sort((a, b) => a.place - b.place);
  const all = [
    ...alone.map((mend) => [mend]),
    ...restartsAfresh(draft),
    ...byTurns.map(({ repair }) => repair),
  ];
  const lines = draft.program.source.code.split('\n').filter(gistOf).length;
  const isFair = (repair: Repair): boolean =>
    repair.length > 0 &&
    repair.reduce((sum, { linesLost = 0 }) => sum + linesLost, 0) <= (1 - LEAST_KEPT) * lines &&
    changesOf(repair).every((change) => draft.inSource(change)) &&
    canCombine(changesOf(repair));
  const keyOf = (repair: Repair): string =>
    changesOf(repair)
      .map(({ start, end, text }) => [start, end, text])
      .join();
  return [...new Map(all.filter(isFair).map((repair) => [keyOf(repair), repair])).values()];
}

/** For a search that does not build at `line`, and so can have no trials: the nearest rewrite, and the surest. */
export function untriedRewrites(draft: Draft, line = 0): Repair[] {
  const changesLine = ({ slip, whole = [] }: Mend): boolean =>
    slip !== 'test-afresh' &&
    whole.some(({ start, end }) => draft.lineAt(start) <= line && line <= draft.lineAt(end) + 2);
  const all = rewrites(draft).filter((repair) => repair.some(changesLine));
  const byCost = all.toSorted((a, b) => costOf(a) - costOf(b));
  const sure = all.filter((repair) => repair.some((mend) => mend.isSelfReliant));
  return [...new Set([...byCost.slice(0, 1), ...sure.slice(0, MOST_UNTRIED)])];
}
