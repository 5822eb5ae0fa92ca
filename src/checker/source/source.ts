/** Patterns for what is not code. Each must match to the end of the line or text when it is left open. */
export interface Syntax {
  readonly comment: RegExp;
  readonly string: RegExp;
}

/** The pattern of a name, which may be in Hangul. It needs no `u` flag. */
export const NAME = String.raw`[\w\u00c0-\ud7a3]+`;

const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"?`;
const SINGLE_QUOTED = String.raw`'(?:\\[^]|[^'\\\n])*'?`;
const TRIPLE_QUOTED = String.raw`"""[^]*?(?:"""|$)`;
const SLASH_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;

// A character literal is matched whole or not at all, which leaves Rust's lifetimes and 1'000 alone.
export const C_SYNTAX: Syntax = {
  comment: SLASH_COMMENT,
  string: new RegExp(`${TRIPLE_QUOTED}|${QUOTED}|\`[^\`]*\`?|'(?:\\\\.\\w{0,8}|[^'\\\\\\n])'`),
};
export const SCRIPT_SYNTAX: Syntax = {
  comment: SLASH_COMMENT,
  string: new RegExp(`${QUOTED}|${SINGLE_QUOTED}|\`(?:\\\\[^]|[^\`\\\\])*\`?`),
};
export const PYTHON_SYNTAX: Syntax = {
  comment: /#.*/,
  string: new RegExp(`${TRIPLE_QUOTED}|'''[^]*?(?:'''|$)|${QUOTED}|${SINGLE_QUOTED}`),
};

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

export function blanked(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** A program's text and two views of it with the same offsets. No edit moves a line. */
export class Source {
  /** The text with its comments blanked. */
  readonly uncommented: string;
  /** The text with its comments and the insides of its strings blanked. */
  readonly code: string;
  /** The insides of the string literals. */
  readonly strings: readonly Edit[];

  constructor(
    readonly text: string,
    private readonly syntax: Syntax,
  ) {
    const tokens = new RegExp(`(${syntax.comment.source})|${syntax.string.source}`, 'g');
    const strings: Edit[] = [];
    this.uncommented = text.replace(tokens, (token, comment?: string) => (comment ? blanked(token) : token));
    this.code = text.replace(tokens, (token, comment: string | undefined, offset: number) => {
      if (comment || token.length < 2) return blanked(token);
      const inside = token.slice(1, -1);
      strings.push({ start: offset + 1, end: offset + token.length - 1, text: inside });
      return `"${blanked(inside)}"`;
    });
    this.strings = strings;
  }

  lineAt(offset: number): number {
    return this.text.slice(0, offset).split('\n').length;
  }

  /** Edits must not overlap. */
  edit(edits: readonly Edit[]): Source {
    let [result, done] = ['', 0];
    for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
      result += this.text.slice(done, start) + text + this.text.slice(start, end).replace(/[^\n]/g, '');
      done = end;
    }
    return edits.length > 0 ? new Source(result + this.text.slice(done), this.syntax) : this;
  }

  remove(spans: readonly Span[]): Source {
    return this.edit(spans.map((span) => ({ ...span, text: '' })));
  }

  /** Replaces a global pattern where it matches code, never inside a comment or a string. */
  replace(pattern: RegExp, replacement: string | ((match: RegExpExecArray) => string)): Source {
    const textFor = typeof replacement === 'string' ? (): string => replacement : replacement;
    return this.edit(
      [...this.code.matchAll(pattern)].map((match) => ({ ...spanOf(match), text: textFor(match) })),
    );
  }
}
