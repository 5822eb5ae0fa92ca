interface Syntax {
  readonly line: readonly string[];
  readonly block?: readonly (readonly [open: string, close: string])[];
  /** Quotes whose string ends with its line. */
  readonly quotes?: readonly string[];
  /** Quotes whose string may span lines. */
  readonly longQuotes?: readonly string[];
  /** Those of the long quotes in whose string a backslash escapes nothing. */
  readonly rawQuotes?: readonly string[];
}

const C_BLOCK = ['/*', '*/'] as const;
const HTML_BLOCK = ['<!--', '-->'] as const;
const ML_BLOCK = ['(*', '*)'] as const;
const BOTH_QUOTES = ['"', "'"];

/** VS Code has no API for a language's comment syntax. Each key lists language ids. */
const SYNTAXES: Record<string, Syntax> = {
  'c cpp cuda-cpp objective-c objective-cpp rust d zig jsonc css scss less verilog': {
    line: ['//'],
    block: [C_BLOCK],
    quotes: BOTH_QUOTES,
  },
  'java kotlin scala swift csharp dart groovy': {
    line: ['//'],
    block: [C_BLOCK],
    quotes: BOTH_QUOTES,
    longQuotes: ['"""'],
  },
  'javascript javascriptreact typescript typescriptreact': {
    line: ['//'],
    block: [C_BLOCK],
    quotes: BOTH_QUOTES,
    longQuotes: ['`'],
  },
  go: { line: ['//'], block: [C_BLOCK], quotes: BOTH_QUOTES, longQuotes: ['`'], rawQuotes: ['`'] },
  php: { line: ['//', '#'], block: [C_BLOCK], quotes: BOTH_QUOTES },
  // A docstring is where Python's users write a block comment.
  python: {
    line: ['#'],
    block: [
      ['"""', '"""'],
      ["'''", "'''"],
    ],
    quotes: BOTH_QUOTES,
  },
  'perl raku r shellscript yaml toml makefile dockerfile elixir coffeescript cmake crystal': {
    line: ['#'],
    quotes: BOTH_QUOTES,
  },
  ruby: { line: ['#'], block: [['=begin', '=end']], quotes: BOTH_QUOTES },
  julia: { line: ['#'], block: [['#=', '=#']], quotes: ['"'] },
  powershell: { line: ['#'], block: [['<#', '#>']], quotes: BOTH_QUOTES },
  sql: { line: ['--', '#'], block: [C_BLOCK], quotes: BOTH_QUOTES },
  lua: { line: ['--'], block: [['--[[', ']]']], quotes: BOTH_QUOTES },
  'haskell elm purescript': { line: ['--'], block: [['{-', '-}']], quotes: ['"'] },
  'fsharp ocaml': { line: ['//'], block: [ML_BLOCK], quotes: ['"'] },
  pascal: { line: ['//'], block: [ML_BLOCK, ['{', '}']], quotes: ["'"] },
  'clojure lisp commonlisp scheme racket': { line: [';'], quotes: ['"'] },
  'ini properties': { line: [';', '#'] },
  'latex tex matlab erlang prolog': { line: ['%'], block: [C_BLOCK], quotes: ['"'] },
  'fortran FortranFreeForm': { line: ['!'], quotes: BOTH_QUOTES },
  vb: { line: ["'", 'REM ', 'Rem '], quotes: ['"'] },
  bat: { line: ['::', 'REM ', 'rem ', 'Rem '] },
  'html xml vue svelte': { line: ['//'], block: [HTML_BLOCK, C_BLOCK] },
  markdown: { line: ['//'], block: [HTML_BLOCK] },
};

/** For plain text, which is also what a file is called when its language's extension is not installed. */
const ANY_SYNTAX: Syntax = {
  line: ['//', '#', '--', ';', '%'],
  block: [C_BLOCK, HTML_BLOCK, ML_BLOCK],
  quotes: ['"'],
};

function escape(literal: string): string {
  return literal.replace(/[^\w\s]/g, '\\$&');
}

function syntaxOf(languageId: string): Syntax {
  return Object.entries(SYNTAXES).find(([ids]) => ids.split(' ').includes(languageId))?.[1] ?? ANY_SYNTAX;
}

/** Where the text of each comment starts and ends, in one pass that steps over strings. */
export function* commentSpans(text: string, languageId: string): Generator<[start: number, end: number]> {
  const { line, block = [], quotes = [], longQuotes = [], rawQuotes = [] } = syntaxOf(languageId);
  const closers = new Map([...line.map((open) => [open, '\n'] as const), ...block]);
  const tokens = [...closers.keys(), ...longQuotes, ...quotes].sort((a, b) => b.length - a.length);
  const opener = new RegExp(tokens.map(escape).join('|'), 'g');
  // A quote that stays open on its line (a Rust lifetime, 1'000) opens no string, nor does any after it.
  const unclosedUntil = new Map<string, number>();

  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const [token] = match;
    const start = opener.lastIndex;
    const closer = closers.get(token);
    if (closer !== undefined) {
      const found = text.indexOf(closer, start);
      const end = found < 0 ? text.length : found;
      yield [start, end];
      opener.lastIndex = end + closer.length;
    } else if (start > (unclosedUntil.get(token) ?? -1)) {
      const end = stringEnd(text, start, token, {
        spansLines: longQuotes.includes(token),
        isRaw: rawQuotes.includes(token),
      });
      if (text.startsWith(token, end)) opener.lastIndex = end + token.length;
      else unclosedUntil.set(token, end);
    }
  }
}

function stringEnd(
  text: string,
  start: number,
  quote: string,
  { spansLines, isRaw }: { spansLines: boolean; isRaw: boolean },
): number {
  let at = start;
  while (at < text.length && !text.startsWith(quote, at) && (spansLines || text[at] !== '\n')) {
    at += text[at] === '\\' && !isRaw ? 2 : 1;
  }
  return at;
}
