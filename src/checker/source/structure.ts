import type { Source, Span } from './source';

/** The braces that open at or after `from`, with what they hold. */
export function blockAfter({ code }: Source, from: number): Span | undefined {
  const start = code.indexOf('{', from);
  let depth = 0;
  for (let index = start; start >= 0 && index < code.length; index++) {
    if (code[index] === '{') depth++;
    else if (code[index] === '}' && --depth === 0) return { start, end: index + 1 };
  }
  return undefined;
}

export interface Owner {
  readonly keyword: string;
  readonly name: string;
}

const TYPE_HEADER = /\b(class|struct|object|impl|enum|interface|record|namespace|mod)\s+([\p{L}\p{N}_$]+)/gu;

/** The named types whose braces are open at `offset`, outermost first. */
export function ownersAt({ code }: Source, offset: number): Owner[] {
  const open: (Owner | undefined)[] = [];
  let headerStart = 0;
  for (const { 0: mark, index } of code.slice(0, offset).matchAll(/[{};]/g)) {
    if (mark === '}') open.pop();
    if (mark === '{') {
      const [, keyword, name] = [...code.slice(headerStart, index).matchAll(TYPE_HEADER)].at(-1) ?? [];
      open.push(keyword && name ? { keyword, name } : undefined);
    }
    headerStart = index + 1;
  }
  return open.filter((owner) => owner !== undefined);
}

/** A script's top-level statements: each begins at the left margin, outside every bracket and string. */
export function topLevelStatements({ code }: Source): Span[] {
  const starts: number[] = [];
  let depth = 0;
  for (const { 0: mark, index } of code.matchAll(
    /[([{}\])]|^(?!(?:else|elif|except|finally|catch)\b)[\p{L}_$@]/gmu,
  )) {
    if (depth === 0 && '(['.includes(mark) && /[;}]\s*\n$/.test(code.slice(Math.max(0, index - 200), index)))
      starts.push(index);
    if ('([{'.includes(mark)) depth++;
    else if (')]}'.includes(mark)) depth--;
    else if (depth === 0) starts.push(index);
  }
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? code.length }));
}

const REGION_START = /@lc code=start|leetcode submit region begin/;
const REGION_END = /@lc code=end|leetcode submit region end/;

export function hasSubmitRegion({ text }: Source): boolean {
  return REGION_START.test(text) || REGION_END.test(text);
}

/** LeetCode's editor plug-ins send only what lies between their two comments, so only that is judged. */
export function submitRegion(source: Source): Source {
  const { text } = source;
  const lineStart = (offset: number): number => text.lastIndexOf('\n', offset) + 1;
  const [start, end] = [text.search(REGION_START), text.search(REGION_END)];
  return source.remove([
    ...(start >= 0 ? [{ start: 0, end: lineStart(start) }] : []),
    ...(end > start ? [{ start: lineStart(end), end: text.length }] : []),
  ]);
}
