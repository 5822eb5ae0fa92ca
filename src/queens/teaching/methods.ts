import { EMPTY, type Work } from './step';

export const STRATEGIES = ['brute', 'permutations', 'scan', 'flags'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** The scan with one thing wrong, to show why that thing is there. */
export const MISTAKES = ['no-abs', 'reads-empty'] as const;
export type Mistake = (typeof MISTAKES)[number];

export type Method = Strategy | Mistake;

export function strategyOf(method: Method): Strategy {
  return method === 'no-abs' || method === 'reads-empty' ? 'scan' : method;
}

/** The array and the flags. A raised flag holds its queen's row, so that a rejection can name the queen. */
export class Queens {
  readonly board: number[];
  readonly used: (number | undefined)[];
  readonly up: (number | undefined)[];
  readonly down: (number | undefined)[];

  constructor(readonly n: number) {
    this.board = Array<number>(n).fill(EMPTY);
    this.used = Array<undefined>(n).fill(undefined);
    this.up = Array<undefined>(2 * n).fill(undefined);
    this.down = Array<undefined>(2 * n).fill(undefined);
  }

  place(row: number, column: number): void {
    this.board[row] = column;
    this.used[column] = this.up[row + column] = this.down[row - column + this.n] = row;
  }

  remove(row: number, column: number): void {
    this.board[row] = EMPTY;
    this.used[column] = this.up[row + column] = this.down[row - column + this.n] = undefined;
  }
}

/** Gives the row whose entry rejects the square, if one does, and counts its own comparisons. */
type SquareTest = (queens: Queens, row: number, column: number, work: Work) => number | undefined;

export interface Rule {
  /** Absent where every square is taken. */
  readonly test?: SquareTest;
  /** Whether clashes are looked for only once the board is full. */
  readonly checksFullBoards: boolean;
}

function scan(mistake?: Mistake): SquareTest {
  return ({ board }, row, column, work) => {
    for (let r = 0; r < board.length; r++) {
      const other = board[r] ?? EMPTY;
      if (other === EMPTY && mistake !== 'reads-empty') continue;
      work.comparisons++;
      const across = mistake === 'no-abs' ? column - other : Math.abs(column - other);
      // Only a scan that reads the unfilled rows meets a negative row difference.
      const along = mistake === 'reads-empty' ? Math.abs(row - r) : row - r;
      if (other === column || across === along) return r;
    }
    return undefined;
  };
}

function read(flags: readonly (number | undefined)[], index: number, work: Work): number | undefined {
  work.comparisons++;
  return flags[index];
}

export const RULES: Record<Method, Rule> = {
  brute: { checksFullBoards: true },
  permutations: { checksFullBoards: true, test: ({ used }, _, column, work) => read(used, column, work) },
  scan: { checksFullBoards: false, test: scan() },
  flags: {
    checksFullBoards: false,
    test: ({ n, used, up, down }, row, column, work) =>
      read(used, column, work) ?? read(up, row + column, work) ?? read(down, row - column + n, work),
  },
  'no-abs': { checksFullBoards: false, test: scan('no-abs') },
  'reads-empty': { checksFullBoards: false, test: scan('reads-empty') },
};

export interface Inspection {
  readonly comparisons: number;
  readonly clash?: readonly [earlierRow: number, laterRow: number];
}

/** Compares the queens of the first `rows` rows in pairs, and stops at the first clash. */
export function inspect(board: readonly number[], rows: number): Inspection {
  let comparisons = 0;
  for (let row = 1; row < rows; row++) {
    for (let r = 0; r < row; r++) {
      comparisons++;
      const across = Math.abs((board[row] ?? EMPTY) - (board[r] ?? EMPTY));
      if (across === 0 || across === row - r) return { comparisons, clash: [r, row] };
    }
  }
  return { comparisons };
}
