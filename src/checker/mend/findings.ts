// Tells the learner of the steps that were found.
import type { Square } from '../../queens/position';
import type { Finding } from '../report/findings';
import type { Design, Slip } from '../report/findings/repairs';
import type { Source } from '../syntax/source';
import { fixOf } from './fix';
import type { Mended } from './needless';
import { linesOf, pathTo, stepsOf, type Fault, type Version } from './version';

const LONGEST_QUOTE = 100;

/** Each design is taught on these queens of a board of 4, which its words name. */
const LESSONS: Partial<Record<Slip, readonly [Design, readonly Square[]]>> = {
  'every-row': [
    'every-order',
    [
      [0, 1],
      [1, 3],
      [2, 0],
      [3, 2],
    ],
  ],
  'earlier-squares': [
    'every-order',
    [
      [0, 1],
      [1, 3],
      [2, 0],
      [3, 2],
    ],
  ],
  greedy: [
    'greedy',
    [
      [0, 0],
      [1, 2],
    ],
  ],
  'marks-kept': ['marks-kept', [[0, 0]]],
  'marks-cleared': [
    'marks-cleared',
    [
      [0, 0],
      [1, 2],
    ],
  ],
  'missing-copy': ['shared-board', [[0, 0]]],
};

export function quoted(code: string): string {
  const line = code.replace(/\s+/g, ' ').trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line;
}

/** The first steps, up to the one that is seen to cure something. */
export function firstCure(version: Version): Version[] {
  const steps = stepsOf(version);
  return steps.slice(0, steps.findIndex(({ isCure }) => isCure) + 1);
}

export function lessonsOf(faults: readonly Fault[]): Finding[] {
  return faults.flatMap(({ slip, rule }): Finding[] => {
    // A copy may as well be missing from the answer.
    const [design, queens] = (slip !== 'missing-copy' || rule === 'undo' ? LESSONS[slip] : undefined) ?? [];
    return design && queens
      ? [{ code: 'wrong-design', design, picture: { kind: 'example', n: 4, queens } }]
      : [];
  });
}

const ascending = (lines: readonly number[]): number[] => [...new Set(lines)].sort((a, b) => a - b);

function faultyLine(
  { slip, before, after, at }: Fault,
  index: number,
  all: readonly Fault[],
  source: Source,
): Finding<'faulty-line'> {
  const words = { slip, before: quoted(before), after: quoted(after) };
  return { code: 'faulty-line', line: source.lineAt(at), ...words, place: index + 1, places: all.length };
}

function stepOf(source: Source, steps: readonly Version[]): Finding['step'] {
  const last = steps.at(-1);
  return (
    last &&
    fixOf(
      source,
      last.revision.edits((step) => steps.some((each) => each.step === step)),
    )
  );
}

/** For steps that do not lead all the way. */
export function stepFindings(source: Source, version: Version): Finding[] {
  const steps = firstCure(version);
  const faults = steps.flatMap((each) => each.faults);
  const lines = ascending(faults.flatMap((fault) => linesOf(fault, source)));
  return faults.map((fault, index) => ({
    ...faultyLine(fault, index, faults, source),
    lines,
    step: stepOf(source, steps),
  }));
}

export function fixFindings(
  source: Source,
  { version, pass }: Mended,
  printLines: readonly number[],
): Finding[] {
  const steps = stepsOf(version);
  const [first, fix] = [firstCure(version), fixOf(source, version.revision.edits())];
  // A step that was dropped may have been what the later ones stood on.
  const isIntact = steps.length === pathTo(version).filter(({ faults }) => faults.length > 0).length;
  const step = isIntact && first.length < steps.length ? stepOf(source, first) : undefined;
  const all = steps.flatMap((each) => each.faults.toSorted((a, b) => a.at - b.at));
  // A search that was written afresh to make it build may have been written once more.
  const faults = all.filter(
    ({ slip }, index) => slip !== 'search-afresh' || all.findIndex((each) => each.slip === slip) === index,
  );
  const lines = ascending([...all.flatMap((fault) => linesOf(fault, source)), ...printLines]);
  return faults.map((fault, index) => ({
    ...faultyLine(fault, index, faults, source),
    ...{ lines, fix },
    ...(pass === 'slow' && { isSlow: true }),
    ...(step && index === 0 && { step }),
  }));
}
