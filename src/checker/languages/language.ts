import type { Finding } from '../report/findings';
import type { Limits } from '../report/verdict';
import type { Grammar, Owner } from '../syntax/grammar';
import type { Routine } from '../syntax/outline';
import type { Source } from '../syntax/source';
import type { Demands, JudgedFunction } from './demands';
import type { Harmless } from './harmless';
import type { Joining } from './joining';
import type { Mending } from './mending';
import type { Probing } from './probing';
import type { Starter } from './starter';
import type { Tools } from './tools';

/** The function that a harness calls, in a shape with no main. */
export interface Entry extends Omit<JudgedFunction, 'names'> {
  readonly name: string;
  readonly offset: number;
  readonly owners: readonly Owner[];
  /** Absent where a syntax error hides the declaration. */
  readonly routine?: Routine;
  /** N goes to its class's constructor, and it is called with nothing, on a new object each time. */
  readonly isOfSizedClass?: boolean;
  /** The method that shows that object's board, to be called if this one returns true. */
  readonly display?: Routine;
  /** Why the judge could not call it. */
  readonly misfit?: 'method' | 'parameters' | 'result';
}

/** An import that only a self-test may need, so that a judged function runs without it. */
export interface OptionalImport {
  readonly text: string;
  readonly line: number;
  /** What it would have defined. */
  readonly names: readonly string[];
}

/**
 * What is built: the prelude, the learner's lines, then the harness. For each size on stdin, a harness prints
 * a `BOARD_MARK` line per board, with tabs between its rows or numbers, and then an `ANSWER_MARK` line with
 * the count. A row that is a list where a string is wanted is printed joined, after `CELLS_MARK`. A function
 * that may return anything has that printed after `RESULT_MARK`, with brackets around each list, and
 * then what its `display` prints or returns.
 */
export interface Adapted {
  readonly body: Source;
  readonly prelude?: string;
  readonly harness?: string;
  /** Replaces the language's `sourceFile`; never a name taken from the source. */
  readonly sourceFile?: string;
  readonly main?: string;
  readonly optionalImports?: readonly OptionalImport[];
  readonly findings?: readonly Finding[];
}

export const BOARD_MARK = '@@board ';
export const CELLS_MARK = '@@cells ';
export const RESULT_MARK = '@@result ';
export const ANSWER_MARK = '@@answer ';

/** Where a program was meant to run, and a line that shows it. */
export interface OtherHome {
  readonly wants: 'page' | 'python2';
  readonly line?: number;
}

export interface Language extends Tools {
  readonly id: string;
  readonly name: string;
  /** Lower case, with the dot. */
  readonly extensions: readonly string[];
  readonly sourceFile: string;
  /** A language added in the settings has none. */
  readonly grammar?: Grammar;
  readonly limits: Limits;
  readonly needsMain?: boolean;
  readonly adapt: (source: Source, entry: Entry | undefined, demands: Demands) => Adapted;
  /** Where a file was written to run, if that is not here. */
  readonly otherHome?: (source: Source) => OtherHome | undefined;
  /** What a compiler or a run complains of, if that is only something that newer tools than this computer's have. */
  readonly newer?: {
    readonly tool: Finding<'newer-feature'>['tool'];
    readonly featureIn: (source: Source, complaint: string) => string | undefined;
  };
  /** Absent where a program is one file. */
  readonly joining?: Joining;
  readonly starter?: Starter;
  readonly harmless?: Harmless;
  readonly probing?: Probing;
  readonly mending?: Mending;
}

// Baekjoon's limits for problem 9663, with the allowance that it gives to each language.
export const NATIVE_LIMITS: Limits = { seconds: 10, megabytes: 128 };
export const JVM_LIMITS: Limits = { seconds: 21, megabytes: 272 };
export const PYTHON_LIMITS: Limits = { seconds: 32, megabytes: 288 };
export const NODE_LIMITS: Limits = { seconds: 32, megabytes: 256 };
