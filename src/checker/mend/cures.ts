// Judges a step once its version has had a build of its own.
import type { Slip } from '../report/findings/repairs';
import { LEAST_GAIN, NOISE } from './round';
import { isCure, type Standing } from './standing';
import { lastExamination, pathTo, type Version } from './version';

/** Faults that a copy can have and still pass the trials, since only the real check shows them. */
export const UNSEEN: readonly Slip[] = ['no-first-value', 'array-too-small', 'shifted-index'];

export type Progress = 'cure' | 'gain' | 'none';

export function progressOf(version: Version, standing: Standing): Progress {
  const earlier = pathTo(version).slice(0, -1);
  const standings = earlier.flatMap((each) => each.standing ?? []);
  const before = standings.at(-1);
  if (!before) return 'gain';
  const lastCured = earlier.findLast((each) => each.isCure)?.standing ?? standings[0] ?? before;
  const hasBroken =
    before.virtues.has('ends') &&
    before.virtues.has('starts') === standing.virtues.has('starts') &&
    !standing.virtues.has('ends');
  const isHarmless = version.isEvident === true && !hasBroken && standing.merit >= before.merit - NOISE;
  if (isHarmless || isCure(lastCured, standing)) return 'cure';
  const slips = version.faults.map(({ slip }) => slip);
  const least = before.merit + (slips.some((slip) => UNSEEN.includes(slip)) ? 0 : LEAST_GAIN);
  // A test that is written afresh and cures nothing is only another wrong test.
  const isGain = standing.merit >= least && !slips.some((slip) => slip.startsWith('test-'));
  // What the text shows is a slip even if its mend brings a worse one to light.
  return [isGain, version.isCure, version.isRewrite, version.isEvident].includes(true) ? 'gain' : 'none';
}

/** A real check is dear, and needed only while the last one could not show how the program prints. */
export function needsAnotherLook(version: Version): boolean {
  const { report, ran } = lastExamination(version) ?? {};
  if (!ran || version.faults.every(({ rule }) => rule === 'runs')) return true;
  const hasShownAnswer = report?.cases.some(
    ({ n, actual, output }) => n >= 4 && (Number(actual) > 0 || (!!output && actual === undefined)),
  );
  const { virtues } = version.standing ?? {};
  const isSearchRight =
    version.faults.some(({ slip }) => slip === 'search-afresh') ||
    (virtues?.has('tree') === true && virtues.has('ends'));
  return !hasShownAnswer && !ran.judge.shape.calling.function && isSearchRight;
}
