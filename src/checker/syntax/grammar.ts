import type { Part, Role } from './parts';
import type { Span } from './span';

/** What a function is declared in: a class, an object, a namespace. */
export interface Owner {
  readonly keyword: string;
  readonly name: string;
}

export interface Parameter {
  readonly name: string;
  readonly type?: string;
  readonly fallback?: Part;
  /** A pointer through which the function hands back part of its result. */
  readonly isFilledIn?: boolean;
}

export interface Signature {
  /** A function with no name takes that of the variable that holds it. A constructor has its class's. */
  readonly name?: string;
  readonly parameters: readonly Parameter[];
  /** `void` where nothing is returned, and absent where the language does not hold it to a type. */
  readonly returnType?: string;
  /** Outermost first. */
  readonly owners: readonly Owner[];
  /** It can be called only on a value, which no judge makes in this language. */
  readonly needsReceiver?: boolean;
  /** A call may leave out any argument. */
  readonly takesFewer?: boolean;
  /** It runs without being named, as `main` and an operator do. */
  readonly runsUnnamed?: boolean;
}

export interface Invocation {
  readonly callee: Span;
  readonly arguments: readonly Part[];
}

/** The library's calls that read input. Each is tried on a call written as `a.b()`, `a.b(0)` or `a.b(_)`. */
export interface Reads {
  /** The names without which nothing is read from stdin or a file. */
  readonly needs: RegExp;
  /** The value is returned, and is lost if the call stands alone. */
  readonly gives?: RegExp;
  /** The value is put into an argument. */
  readonly fills?: RegExp;
  /** The input goes to a loop or a callback. */
  readonly streams?: RegExp;
  /** Input is opened. It counts as a read where there are too many ways to read for all to be listed. */
  readonly opens?: RegExp;
  /** What holds the command line, where it is not a parameter of `main`. */
  readonly arguments?: RegExp;
}

/** How a language's variables behave. */
export interface Scoping {
  /** Matches the declaration of a variable that cannot be assigned to. */
  readonly constants?: RegExp;
  /** Whether statements may stand outside any function. */
  readonly isScript?: boolean;
  /** Whether a variable belongs to its function, not to its block. */
  readonly scopesAreFunctions?: boolean;
  /** Whether a variable that starts as a plain number takes its type from its first use. */
  readonly infersNumbers?: boolean;
}

/** All that is known of one language's nodes. */
export interface Grammar extends Scoping {
  /** The tree-sitter grammar, as a file of a package. */
  readonly file: string;
  /** The types of node that play each role, with spaces between them. */
  readonly roles: Readonly<Partial<Record<Role, string>>>;
  /** Where a name is declared, each as `parent_type.field`. */
  readonly bindings: string;
  /** What the parser is shown in place of a text that it would misread. No offset may move. */
  readonly disguise?: (text: string) => string;
  /** Whether the parser has ended a statement too soon, so that the next one is its body. */
  readonly lacksBody?: (part: Part) => boolean;
  /** Corrects a part whose role or field does not follow from its type. */
  readonly refine?: (part: Part) => void;
  /** Where a function differs from what the usual names of its fields say. */
  readonly signature: (part: Part, usual: Signature) => Partial<Signature>;
  /** A call that is not written as one, such as `cin >> n`. */
  readonly hiddenCall?: (part: Part) => Invocation | undefined;
  readonly reads: Reads;
  /** Whether `a..b` includes `b`. */
  readonly hasClosedRanges?: boolean;
}
