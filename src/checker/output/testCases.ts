import type { Reader } from './answers';
import { readCount } from './count';

const MOST_CASES = 100;
const CASE_LABEL = /^[ \t]*(?:# ?|(?:test ?)?case ?#?|test ?#?|tc ?#?)(\d+)[ \t]*[:.)]?/gim;
/** A count, with or without something like a label. */
const ANSWER_LINE = /^(?:(?:# ?)?\d+ +)?-?\d+ *$/;

/** Puts each label at the start of a line, with its #. */
function withPlainLabels(output: string): string {
  const lines = output
    .replace(/(?<=[:?>\d] ?)(?=# ?\d|Case )/g, '\n')
    .trim()
    .split('\n');
  const isNumbered = lines.every((line, index) => /^(\d+) +-?\d+ *$/.exec(line)?.[1] === String(index + 1));
  return lines.map((line) => (isNumbered ? `#${line}` : line)).join('\n');
}

/** The part of the output that belongs to each test case: by its `#1` label, or else by its line. */
export function splitTestCases(output: string): string[] {
  const text = withPlainLabels(output);
  const labels = [...text.matchAll(CASE_LABEL)];
  if (labels.length === 0)
    return text
      .split('\n')
      .slice(-MOST_CASES)
      .filter((line) => readCount(line, 0) !== undefined);
  return labels
    .slice(-MOST_CASES)
    .map(({ 0: label, index }) => text.slice(index + label.length, (text + '\n').indexOf('\n', index)));
}

export const testCasesReader: Reader = (output, sizes) => {
  const parts = splitTestCases(output.slice(-100_000)).slice(-sizes.length);
  const lines = output.trim().split('\n');
  const isClean = lines.length === parts.length && lines.every((line) => ANSWER_LINE.test(line));
  return Promise.resolve(
    parts.map((part, index) => ({ count: readCount(part, sizes[index] ?? 0), hasExtraOutput: !isClean })),
  );
};

/** Whether two answers are printed as a judge wants them: as `#1 92` and `#2 4`, or as bare counts. */
export function areWellLabelled(output: string): boolean {
  return /^(?:#1 -?\d+ *\n#2 |-?\d+ *\n)-?\d+$/.test(output.trim());
}
