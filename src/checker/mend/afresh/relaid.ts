// Puts new lines in place of some statements, and leaves each line that is still wanted as the learner typed it.
import { diffArrays } from 'diff';
import { bodiesOf, has, statementsIn, within, type Part } from '../../syntax/parts';
import type { Draft } from '../draft';
import { endsLine, indentAt, lifted, startsLine } from '../mends/layout';
import type { Change, Mend } from '../mends/mend';

/** A part costs more than a common slip, however few of its lines change. */
export const costOfLines = (count: number): number => 1.3 + count / 10;

interface Line {
  readonly start: number;
  readonly end: number;
  readonly indent: string;
  readonly code: string;
}

const squeezed = (code: string): string => code.replace(/\s/g, '').replace('range(0,', 'range(');
/** What a line says, apart from the braces around it. */
export const gistOf = (code: string): string => squeezed(code).replace(/^\}?(?:else:?(?=\{|$))?|[{};]/g, '');

function linesIn({ uncommented }: Draft, from: number, to: number): Line[] {
  const start = uncommented.lastIndexOf('\n', from - 1) + 1;
  return [...uncommented.slice(start, uncommented.indexOf('\n', to)).matchAll(/^([ \t]*)(\S.*)$/gm)].map(
    ({ 0: line, 1: indent = '', 2: code = '', index }) => ({
      start: start + index,
      end: start + index + line.length,
      indent,
      code,
    }),
  );
}

/** Without comments, which stay where they are in the learner's text. */
function linesOf({ spelling }: Draft, texts: readonly string[]): string[] {
  const comment = new RegExp(`(?:^|\\s+)${spelling.comment}[^"'\\n]*$`, 'gm');
  return texts.flatMap((text) => text.replace(comment, '').split('\n')).filter((line) => line.trim());
}

/** An `if` of one statement that the learner has too is left as they laid it out, with braces or without. */
function inOwnLayout(draft: Draft, statements: readonly Part[], text: string): string {
  const own = statements.flatMap(within).filter(
    (part) =>
      part.role === 'if' &&
      bodiesOf(part).flatMap(statementsIn).length === 1 &&
      !within(part)
        .slice(1)
        .some((inner) => has(inner, 'if', 'loop')),
  );
  return text.replace(
    /^([ \t]*)if\b.*(?:\n\1\{)?\n\1[ \t]+.*(?:\n\1\}|(?!\n\1[ \t]))$/gm,
    (written, indent: string) => {
      const same = own.find(
        ({ start, end }) => gistOf(draft.uncommented.slice(start, end)) === gistOf(written),
      );
      return same ? indent + lifted(draft, same).replaceAll('\n', `\n${indent}`) : written;
    },
  );
}

function changesByLine(
  anchor: Part,
  old: readonly Line[],
  lost: readonly Line[],
  wanted: readonly string[],
): Change[] {
  const changes: Change[] = [];
  let [taken, given, done] = [0, 0, (old[0]?.start ?? 0) - 1];
  for (const { added, removed, count } of diffArrays(
    old.map(({ code }) => squeezed(code)),
    wanted.map(squeezed),
  ))
    for (let turn = 0; turn < count; turn++) {
      const [line, text = ''] = [added ? undefined : old[taken++], removed ? undefined : wanted[given++]];
      const indent = /^\s*/.exec(text)?.[0] ?? '';
      if (!line) changes.push({ anchor, start: done, end: done, text: `\n${text}` });
      // Comments and blank lines go with the code below them.
      else if (removed)
        changes.push({
          anchor,
          start: turn > 0 || lost.includes(line) ? done : line.start - 1,
          end: line.end,
          text: '',
        });
      else if (indent !== line.indent)
        changes.push({ anchor, start: line.start, end: line.start + line.indent.length, text: indent });
      done = line?.end ?? done;
    }
  return changes;
}

/** `statements` are neighbours, and `lines` stand at the left margin. */
export function relaid(
  draft: Draft,
  statements: readonly Part[],
  lines: readonly string[],
): Required<Pick<Mend, 'changes' | 'whole' | 'at' | 'cost' | 'linesLost'>> {
  const [first = draft.root, last = first] = [statements[0], statements.at(-1)];
  const [anchor, indent] = [first.parent ?? first, indentAt(draft, first.start)];
  const wanted = linesOf(
    draft,
    lines.map((each) => inOwnLayout(draft, statements, each)),
  ).map((line) => indent + line);
  const whole = [{ anchor, start: first.start, end: last.end, text: wanted.join('\n').trimStart() }];
  const old = linesIn(draft, first.start, last.end);
  const [had, has] = [old.map(({ code }) => gistOf(code)), wanted.map(gistOf)];
  const lost = old.filter(({ code }) => gistOf(code) && !has.includes(gistOf(code)));
  const brought = has.filter((gist) => gist && !had.includes(gist));
  const isByLine = startsLine(draft, first) && endsLine(draft, last) && first.start > indent.length;
  const changes = isByLine ? changesByLine(anchor, old, lost, wanted) : whole;
  const firstChange = changes.find(({ start, end, text }) => gistOf(text + draft.text.slice(start, end)));
  const shifted = old.find(
    ({ start, code }) => gistOf(code) && changes.some((change) => change.start === start),
  );
  const told = lost[0] ?? (firstChange ? undefined : shifted);
  return {
    changes,
    whole,
    at: told ? told.start + told.indent.length : Math.max(first.start, (firstChange?.start ?? 0) + 1),
    cost: costOfLines(lost.length + brought.length + changes.length / 10),
    linesLost: lost.length,
  };
}
