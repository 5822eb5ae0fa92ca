import { range, type Square } from '../../../queens/position';

/** One way in which programs print a board. */
export interface BoardFormat {
  /** The characters that its lines are made of, apart from spaces, brackets and commas. */
  readonly characters: RegExp;
  /** Global: each match is one cell or one number. */
  readonly token: RegExp;
  readonly tokensPerRow: (n: number) => number;
  readonly tokensPerBoard: (n: number) => number;
  readonly queens: (tokens: readonly string[], n: number) => Square[];
}

/** The surest marks of a queen, surest first. Without any, the rarer of two marks is the queen. */
const QUEEN_MARKS = ['Q', 'q', '♛', '♕', '👑', '1', 'T', '●', '★'];
const EMPTY_MARKS = new Set(['.', '0', 'F', '-', '–', '—', '=', '_', '·', '□', '○', '☆', '⬜', 'ㅁ', '口']);
/** The usual letters and signs, and any symbol that does not draw a box. */
const GLYPH = /[QqXxOo0.\-–—=_*#@+·•ㅁ口]|(?![\u2500-\u257f])\p{So}/u;

function gridQueens(cells: readonly string[], n: number): Square[] {
  const marks = [...new Set(cells)].filter((mark) => !EMPTY_MARKS.has(mark));
  const uses = (mark: string): number => cells.filter((cell) => cell === mark).length;
  const queen =
    QUEEN_MARKS.find((mark) => marks.includes(mark)) ?? marks.sort((a, b) => uses(a) - uses(b))[0];
  return cells.flatMap((cell, index): Square[] =>
    cell === queen ? [[Math.floor(index / n), index % n]] : [],
  );
}

function grid(characters: RegExp): BoardFormat {
  const token = new RegExp(characters, 'gu');
  return { characters, token, tokensPerRow: (n) => n, tokensPerBoard: (n) => n * n, queens: gridQueens };
}

/** `spare` is the unused slot of an array of N + 1. */
function array(base: number, token: RegExp, spare?: 'first' | 'last'): BoardFormat {
  const length = (n: number): number => (spare ? n + 1 : n);
  return {
    characters: /[\d-]/,
    token,
    tokensPerRow: length,
    tokensPerBoard: length,
    queens: (values, n) =>
      range(n).map((row) => [row, Number(values[spare === 'first' ? row + 1 : row]) - base]),
  };
}

function pairs(base: number): BoardFormat {
  return {
    characters: /\d/,
    token: /\d+/g,
    tokensPerRow: () => 2,
    tokensPerBoard: (n) => 2 * n,
    queens: (values, n) =>
      range(n).map((row) => [Number(values[2 * row]) - base, Number(values[2 * row + 1]) - base]),
  };
}

/** Each queen is drawn as her own number, on a board of zeros. */
const NUMBERED_GRID: BoardFormat = {
  ...grid(/\d/),
  token: /\d+/g,
  queens: (cells, n) =>
    gridQueens(
      cells.map((cell) => (cell === '0' ? cell : 'Q')),
      n,
    ),
};

/** A queen that was never placed keeps a negative number as her row or column. */
const PAIRS_WITH_UNPLACED: BoardFormat = {
  ...pairs(0),
  characters: /[\d-]/,
  token: /(?<!\d)-\d+|\d+/g,
  queens(values, n) {
    const placed = pairs(0)
      .queens(values, n)
      .filter((queen) => queen.every((value) => value >= 0));
    return placed.length < n ? placed : [];
  },
};

export const DRAWN_GRID = grid(GLYPH);
export const BINARY_GRID = grid(/[01TF]/);

export const BOARD_FORMATS: readonly BoardFormat[] = [
  DRAWN_GRID,
  BINARY_GRID,
  grid(/[1._-]/),
  NUMBERED_GRID,
  ...[0, 1].flatMap((base) => [
    array(base, /-?\d+/g),
    pairs(base),
    array(base, /-?\d+/g, 'first'),
    array(base, /-?\d+/g, 'last'),
    array(base, /\d/g),
  ]),
  PAIRS_WITH_UNPLACED,
  // One column a line.
  ...[0, 1].map((base) => ({ ...array(base, /-?\d+/g), tokensPerRow: () => 1 })),
];
