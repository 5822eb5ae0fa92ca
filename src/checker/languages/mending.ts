import type { Slip } from '../report/findings/repairs';
import type { Toolchain } from './tools';

/** What a compiler is given for one program. */
interface BuiltText {
  readonly text: string;
  readonly file: string;
  readonly main: string;
}

/** What editing a wrong program needs to know of its language. */
export interface Mending {
  /** Whether a non-breaking space is as good as a plain one. */
  readonly takesAnySpace?: boolean;
  readonly spelling: Spelling;
  readonly idioms: readonly Idiom[];
  /** Forms of another language, or of an older version: a global pattern with indices, and what is meant. */
  readonly foreign?: readonly (readonly [RegExp, string])[];
  /** Names of the library with spaces between them, and the line that brings one of them, `$1`, in. */
  readonly imports?: readonly (readonly [names: string, line: string])[];
  readonly trials: Switching | Interpreting;
}

/** How new code is written. In a template, `$1` and `$2` stand for the pieces. */
export interface Spelling {
  readonly and: string;
  readonly or: string;
  readonly not: string;
  readonly true: string;
  readonly false: string;
  readonly equals: string;
  readonly differs: string;
  /** What ends a statement. */
  readonly end: string;
  readonly comment: string;
  /** A statement, `$2`, under a condition, `$1`. */
  readonly when: string;
  /** `$2` if `$1` holds, or else `$3`. */
  readonly choice?: string;
  readonly abs?: string;
  /** Prints a count. */
  readonly print: string;
  /** Prints a line of words. */
  readonly say: string;
  /** Declares `$1` with the value `$2`, which in a compiled language is a whole number. */
  readonly variable: string;
  /** The heading of a function `$1`, with the parameters `$2`, that gives a whole number. */
  readonly routine?: string;
  /** The heading of a loop in which `$1` goes from `$2` to just below `$3`. */
  readonly loop?: string;
  /** The length of a list that grows. */
  readonly length: string;
  /** Adds `$2` to the end of the list `$1`. */
  readonly append?: string;
  /** An empty list, an array and a grid for a board of size `$1`. */
  readonly newBoards?: readonly string[];
  /** Gives `$1` the size `$2`, if its declaration matches `of`, whose group is the type `$3` of a cell. */
  readonly sizings?: readonly { readonly of: RegExp; readonly make: string }[];
  /** Whether assigning past the end of a list is an error that `append` mends. */
  readonly hasStrictLists?: boolean;
  /** What follows the index `$2` in the list `$1`, and the index of an item `$2`. */
  readonly rest?: { readonly after: string; readonly indexOf: string };
  /** Gives the list `$1` the contents of `$2`. */
  readonly restore?: string;
  /** Operators and names that are taken for each other, besides those that every language has. */
  readonly confused: readonly (readonly [string, string])[];
  /** Copies of a collection, each for the declarations that match `of`. */
  readonly copies: readonly { readonly of?: RegExp; readonly copy: string }[];
  /** A statement that adds `$2` to the collection `$1` or takes it out, its opposite, and what tests for it. */
  readonly collections: readonly { readonly change: RegExp; readonly undo: string; readonly has?: string }[];
  readonly clear?: string;
  /** A global pattern for the length of a new array. */
  readonly sizes: RegExp;
  /** The keywords that let a function assign to a variable of the file, and of an outer function. */
  readonly outerVariable?: { readonly ofFile: string; readonly ofFunction: string };
}

/** A slip that only some languages allow: a global pattern over the code, and what replaces a match. */
export interface Idiom {
  readonly slip: Slip;
  readonly pattern: RegExp;
  readonly into: string;
  /** The text alone shows a match to be a slip. */
  readonly isEvident?: boolean;
}

/**
 * A driver runs one copy after another on the same input, so that hundreds of edits cost one process start.
 * `TRIALS` lists the copies with spaces between them, and `STEPS` is what each may take. After a copy's
 * output, the driver prints a line of `TRIAL_MARK`, the copy's name, and 1 if it failed or else 0.
 */
export const TRIALS = 'NQUEENS_TRIALS';
export const STEPS = 'NQUEENS_STEPS';
export const TRIAL_MARK = '@@trial';
/** Tells a driver that has started itself again which copy to be. */
export const TRIAL = 'NQUEENS_TRIAL';
export const TRIAL_OUTPUT = 48_000;

/** A footprint is this sign, its site, a comma, its frame and a semicolon, anywhere in a copy's output. */
export const FOOTPRINT = '@@';
export const MOST_FOOTPRINTS = 2000;

export interface Driver extends Partial<Omit<BuiltText, 'text'>> {
  readonly text: string;
  readonly toolchain: Toolchain;
}

interface Trials {
  /** A true expression that spends one step, where the driver does not count steps by itself. */
  readonly step?: string;
  /** The function that leaves a footprint, given its site and frame, and returns its number. */
  readonly footprint: string;
  /** How many times the usual budget of steps a copy can be given, since its steps are that cheap. */
  readonly speed: number;
  /** How long a search may take. */
  readonly seconds: number;
  /** How many edits go into the first build, which mends most programs, and into the second. */
  readonly firstEdits: number;
  readonly mostEdits: number;
}

/** A copy's name is its choices with commas between them, each `switch * OPTIONS + option`. */
export const OPTIONS = 1000;

/** A compiled language has all edits in one program, each behind a numbered switch whose option 0 is no edit. */
export interface Switching extends Trials {
  readonly kind: 'switching';
  /** One of the blocks, as a statement. */
  readonly statement: (index: number, blocks: readonly string[]) => string;
  readonly test: (index: number, tests: readonly string[]) => string;
  readonly value?: (index: number, values: readonly string[]) => string;
  /** Whether a switch may choose the first value of a variable that is outside any function. */
  readonly switchesFields?: boolean;
  readonly driver: (program: BuiltText, toolchain: Toolchain, switches: number) => Driver;
}

/** For each copy, its edits from last to first. A copy's name is its index. */
export type EditLists = readonly (readonly (readonly [start: number, end: number, text: string])[])[];

/** An interpreter is handed the text and the edits. */
export interface Interpreting extends Trials {
  readonly kind: 'interpreting';
  readonly driver: (program: BuiltText, toolchain: Toolchain, copies: EditLists) => Driver;
}

export const C_SPELLING = {
  and: '&&',
  or: '||',
  not: '!',
  true: 'true',
  false: 'false',
  equals: '==',
  differs: '!=',
  end: ';',
  comment: '//',
  when: 'if ($1) $2',
  choice: '($1 ? $2 : $3)',
  variable: 'int $1 = $2',
  length: '$1.size()',
  confused: [],
  copies: [],
  collections: [],
} as const;

/** In a constructor, `n = n` gives the parameter its own value. `object` leads to the field. */
export const selfAssignment = (object: string): Idiom => ({
  slip: 'self-assignment',
  isEvident: true,
  pattern: /(?<![\w.>] ?)(\w+) = \1(?=;|$)/gm,
  into: `${object}$1 = $1`,
});

/** Python's words, in a language that has signs for them. */
export const PYTHON_WORDS: Mending['foreign'] = [
  [/\band\b/dg, '&&'],
  [/\bor\b/dg, '||'],
  [/\bnot +/dg, '!'],
  [/\belif\b/dg, 'else if'],
];

/** `isChosen` writes the test for an option. The last one needs none. */
export function ifChain(blocks: readonly string[], isChosen: (option: number) => string): string {
  const arms = blocks.map((block, option) =>
    option < blocks.length - 1 ? `if (${isChosen(option)}) ${block}` : block,
  );
  return `{ ${arms.join(' else ')} }`;
}

export function ternaryChain(values: readonly string[], isChosen: (option: number) => string): string {
  const arms = values.map((value, option) =>
    option < values.length - 1 ? `${isChosen(option)} ? (${value})` : `(${value})`,
  );
  return `(${arms.join(' : ')})`;
}

/** The arms of a `when` or a `match`. */
export function arms(bodies: readonly string[], arrow: string, otherwise: string): string[] {
  return bodies.map((body, option) => `${option < bodies.length - 1 ? option : otherwise} ${arrow} ${body}`);
}
