// Takes out of a fix the edits that it passes without.
import type { Language } from '../languages/language';
import { readSource } from '../run/program';
import { hasSideEffects } from '../run/sideEffects';
import type { Source } from '../syntax/source';
import type { Examiner, Pass } from './examiner';
import { grouped } from './mends/mend';
import type { Revision } from './revision';
import { lastExamination, stepsOf, type Version } from './version';

export interface Mended {
  readonly version: Version;
  readonly pass: Pass;
}

interface Original {
  readonly source: Source;
  readonly language: Language;
  readonly examiner: Examiner;
}

/** A step that only did better, or came before a rewrite, may have been made up for by a later one, and two on one line may cancel out. */
function doubtfulSteps(version: Version, source: Source): Version[][] {
  const steps = stepsOf(version);
  const isRewritten = steps.some(({ faults }) => faults.some(({ slip }) => slip.endsWith('-afresh')));
  const unproven = steps
    .slice(0, -1)
    .filter(
      ({ faults, isCure }) =>
        !isCure || faults[0]?.slip === 'every-row' || (isRewritten && faults[0]?.rule !== 'runs'),
    );
  const onOneLine = grouped(steps, ({ faults }) => source.lineAt(faults[0]?.at ?? 0)).filter(
    ({ length }) => length > 1 && length < steps.length,
  );
  return [...onOneLine, ...unproven.map((each) => [each])];
}

export async function withoutNeedlessSteps(
  mended: Mended,
  { source, language, examiner }: Original,
): Promise<Mended> {
  for (const doubtful of doubtfulSteps(mended.version, source)) {
    const whole = mended.version.revision;
    const revision = doubtful.reduce<Revision | undefined>((left, { step }) => left?.without(step), whole);
    if (!revision || revision.text === whole.text) continue;
    const version = { ...mended.version, revision };
    const copy = await readSource(revision.text, language);
    // The step may have taken out what is not known to be harmless.
    if (hasSideEffects(copy, language)) continue;
    const { pass } = await examiner.examine(copy, lastExamination(version));
    if (pass) mended = { version, pass };
  }
  return mended;
}
