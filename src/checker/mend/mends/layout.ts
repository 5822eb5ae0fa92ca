// Adds and removes statements in the file's own layout.
import type { Draft } from '../draft';
import { headerOf, statementsIn, type Part } from '../../syntax/parts';
import { remembered } from '../../syntax/remembered';
import { fill, grouped, type Change } from './mend';

const lineStart = ({ text }: Draft, offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
const lineEnd = ({ text }: Draft, offset: number): number => text.indexOf('\n', offset);

export function startsLine(draft: Draft, { start }: Part): boolean {
  return !draft.text.slice(lineStart(draft, start), start).trim();
}

export function endsLine(draft: Draft, { end }: Part): boolean {
  return /^[\s;]*$/.test(draft.code.slice(end, lineEnd(draft, end)));
}

export function indentAt(draft: Draft, offset: number): string {
  return /^[ \t]*/.exec(draft.text.slice(lineStart(draft, offset), offset))?.[0] ?? '';
}

/** A statement's text as it would stand at the left margin. */
export function lifted(draft: Draft, { start, text }: Part): string {
  return text.replaceAll(`\n${indentAt(draft, start)}`, '\n');
}

/** The first line of a loop or an `if`, without its body. */
export function headOf(part: Part): string {
  return headerOf(part).replace(/\s*(?:(?:#|\/\/).*\s*)*$/, '');
}

function isBraceless({ parent }: Part): boolean {
  return parent?.role !== 'block' && parent?.parent !== undefined;
}

/** Whether a new line beside the statement would be in the same block. */
function isInOpenBlock(draft: Draft, statement: Part): boolean {
  const [first = statement] = statement.parent ? statementsIn(statement.parent) : [];
  return startsLine(draft, first);
}

const inLine = ({ spelling }: Draft, texts: readonly string[]): string =>
  texts.join(spelling.end ? ' ' : '; ');

const onLines = (texts: readonly string[], indent: string): string =>
  texts.map((text) => `\n${text}`.replaceAll('\n', `\n${indent}`)).join('');

export function insertAfter(draft: Draft, anchor: Part, texts: readonly string[]): Change {
  const { start, end, text } = anchor;
  if (isBraceless(anchor)) return { anchor, start, end, text: `{ ${inLine(draft, [text, ...texts])} }` };
  if (!endsLine(draft, anchor) || !isInOpenBlock(draft, anchor))
    return { anchor, start: end, end, text: inLine(draft, ['', ...texts]) };
  const at = lineEnd(draft, end);
  const lines = startsLine(draft, anchor) ? texts : [inLine(draft, texts)];
  return { anchor, start: at, end: at, text: onLines(lines, indentAt(draft, start)) };
}

export function insertBefore(draft: Draft, anchor: Part, texts: readonly string[]): Change {
  const { start, end, text } = anchor;
  if (isBraceless(anchor)) return { anchor, start, end, text: `{ ${inLine(draft, [...texts, text])} }` };
  const at = lineStart(draft, start) - 1;
  if (!startsLine(draft, anchor) || at < 0)
    return { anchor, start, end: start, text: inLine(draft, [...texts, '']) };
  return { anchor, start: at, end: at, text: onLines(texts, indentAt(draft, start)) };
}

/** Takes the statement's lines with it, unless they hold something else. */
export function removal(draft: Draft, anchor: Part): Change {
  const { start, end } = anchor;
  const from = lineStart(draft, start) - 1;
  if (startsLine(draft, anchor) && endsLine(draft, anchor) && from >= 0)
    return { anchor, start: from, end: lineEnd(draft, end), text: '' };
  const separator = /^[ ;]*/.exec(draft.text.slice(end, lineEnd(draft, end)))?.[0] ?? '';
  return { anchor, start, end: end + separator.length, text: '' };
}

/** The step by which the file most often indents. */
const unitOf = remembered(({ program }: Draft): string => {
  const indents = program.source.code.match(/^[ \t]*(?=\S)/gm) ?? [];
  const steps = indents.flatMap(
    (indent, index) => indent.slice(indents[index - 1]?.length ?? Infinity) || [],
  );
  return grouped(steps, (step) => step).sort((a, b) => b.length - a.length)[0]?.[0] ?? '    ';
});

/** A heading with lines under it, indented as the file indents. */
export function blockOf(draft: Draft, heading: string, lines: readonly string[]): string {
  const [head, body] = [heading.trimEnd(), onLines(lines, unitOf(draft))];
  if (draft.spelling.when.includes(':')) return `${head.replace(/:?$/, ':')}${body}`;
  const [alone, all] = [/^\s*\{\s*$/gm, /\{\s*$/gm].map(
    (brace) => draft.program.source.code.match(brace)?.length ?? 0,
  );
  return `${head}${2 * (alone ?? 0) > (all ?? 0) ? '\n' : ' '}{${body}\n}`;
}

export const ifBlock = (draft: Draft, condition: string, lines: readonly string[]): string =>
  blockOf(draft, fill(draft.spelling.when, condition, ''), lines);
