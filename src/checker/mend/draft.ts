import type { Demands } from '../languages/demands';
import type { Language } from '../languages/language';
import type { Mending, Spelling } from '../languages/mending';
import { prepare, readSource, type Program } from '../run/program';
import type { Edit } from '../syntax/edits';
import type { Scoping } from '../syntax/grammar';
import {
  ARITHMETIC,
  bare,
  calleeOf,
  COMPARISON,
  enclosing,
  has,
  headerOf,
  indexed,
  isNegation,
  isOperation,
  isStatement,
  LOGICAL,
  within,
  type Part,
} from '../syntax/parts';
import type { Source } from '../syntax/source';
import { depthOf, elementOf, sortOfVariable, Variables, type Sort, type Variable } from '../syntax/variables';
import { Functions } from './functions';

const GIVES_NUMBER = /^(?:abs|len|size|length|int|Number|parseInt|nextInt|toInt|min|max)$/;

function lineStarts(text: string): number[] {
  return [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
}

/**
 * The text that is built, harness and all, as something to edit. Only lines that are the same in the learner's
 * file may be edited, so every edit maps back to it.
 */
export class Draft {
  readonly text: string;
  /** Without comments and the insides of strings. */
  readonly code: string;
  readonly uncommented: string;
  readonly root: Part;
  /** Those that start on the learner's lines. */
  readonly parts: readonly Part[];
  readonly statements: readonly Part[];
  readonly variables: Variables;
  readonly functions: Functions;
  readonly spelling: Spelling;
  readonly scoping: Scoping;
  /** An edit that is nonsense costs an interpreter a moment, but a compiler a second build. */
  readonly isInterpreted: boolean;
  /** For each line that may be edited, how far it lies from its place in the learner's text. */
  private readonly shifts = new Map<number, number>();
  private readonly sorts = new Map<Variable, Sort | undefined>();

  constructor(
    readonly program: Program,
    private readonly built: Source,
    readonly mending: Mending,
  ) {
    ({ text: this.text, code: this.code, uncommented: this.uncommented } = built);
    this.scoping = built.grammar ?? {};
    this.spelling = mending.spelling;
    this.isInterpreted = mending.trials.kind === 'interpreting';
    const [builtStarts, ownStarts] = [lineStarts(built.text), lineStarts(program.source.text)];
    for (const [index, line] of program.source.text.split('\n').entries()) {
      const start = builtStarts[index + program.lineOffset] ?? 0;
      if (built.text.startsWith(`${line}\n`, start))
        this.shifts.set(index + program.lineOffset + 1, start - (ownStarts[index] ?? 0));
    }
    const [first = 0, last = this.text.length] = [0, ownStarts.length].map(
      (line) => builtStarts[program.lineOffset + line],
    );
    this.root = built.root;
    this.parts = within(this.root).filter(
      (part) => part.parent && first <= part.start && part.start < last && !enclosing(part, 'opaque'),
    );
    this.statements = this.parts.filter(
      (part) => isStatement(part) && (this.isInterpreted || enclosing(part, 'function')),
    );
    this.variables = new Variables(this.withRole('name'), this.scoping);
    this.functions = new Functions(built, { start: first, end: last }, program.entry?.name);
  }

  withRole(role: Part['role']): Part[] {
    return this.parts.filter((part) => part.role === role);
  }

  /** In the learner's file. */
  lineAt(offset: number): number {
    return this.built.lineAt(offset) - this.program.lineOffset;
  }

  /** The same place in the learner's text, or the start of its line if that was adapted. */
  sourceOffset(offset: number): number {
    const shift = this.shifts.get(this.built.lineAt(offset));
    if (shift !== undefined) return offset - shift;
    return lineStarts(this.program.source.text)[this.lineAt(offset) - 1] ?? 0;
  }

  /** The same edit of the learner's text, unless it touches a line that is not theirs. */
  inSource({ start, end, text }: Edit): Edit | undefined {
    const [from, to] = [start, end].map((offset) => this.shifts.get(this.built.lineAt(offset)));
    return from !== undefined && from === to ? { start: start - from, end: end - from, text } : undefined;
  }

  sortOf(outer: Part): Sort | undefined {
    const part = bare(outer);
    const [first] = part.parts;
    if (part.role === 'number') return 'number';
    if (part.role === 'unary' && part.text.startsWith('&')) return undefined;
    if (part.role === 'truth' || isNegation(part)) return 'truth';
    if (isOperation(part, COMPARISON) || isOperation(part, LOGICAL)) return 'truth';
    if (isOperation(part, ARITHMETIC) || has(part, 'unary', 'cast'))
      return first && this.sortOf(part.parts.find(({ role }) => role !== 'opaque') ?? first);
    if (part.role === 'call' || part.role === 'member') {
      const called = this.functions.calledBy(part);
      return called ? this.resultOf(called) : GIVES_NUMBER.test(calleeOf(part)) ? 'number' : undefined;
    }
    const { base, depth } = indexed(part);
    const variable = this.variables.of(base);
    if (!variable || depth === 0) return variable && this.sortOfVariable(variable);
    return depth < depthOf(variable) ? 'collection' : elementOf(variable);
  }

  sortOfVariable(variable: Variable): Sort | undefined {
    if (!this.sorts.has(variable)) {
      // A first value can mention its own variable.
      this.sorts.set(variable, undefined);
      this.sorts.set(
        variable,
        sortOfVariable(variable, (part) => this.sortOf(part)),
      );
    }
    return this.sorts.get(variable);
  }

  /** Whether a part is of this sort, or may be where trying costs little. */
  mayBe(part: Part, sort: Sort): boolean {
    const known = this.sortOf(part);
    return known
      ? known === sort
      : this.isInterpreted && ['name', 'index', 'binary'].includes(part.role ?? '');
  }

  numbersAt(part: Part): Variable[] {
    // Nothing tells the sort of a parameter that is not used.
    const isUnused = ({ uses, initial }: Variable): boolean =>
      this.isInterpreted && !initial && uses.length === 0;
    return this.variables
      .visibleAt(part)
      .filter((variable) => (this.sortOfVariable(variable) ?? (isUnused(variable) && 'number')) === 'number');
  }

  returnsOf(owner: Part): Part[] {
    return within(owner).filter((part) => part.role === 'return' && enclosing(part, 'function') === owner);
  }

  resultOf(owner: Part): Sort | undefined {
    const type = headerOf(owner).replace(/\([^]*\)/, ' ');
    if (/[[<*]/.test(type)) return 'collection';
    if (/\bbool(?:ean)?\b/i.test(type)) return 'truth';
    if (/\b(?:int\d*|long|ll|[iu](?:\d+|size)|number)\b/i.test(type)) return 'number';
    const values = this.returnsOf(owner).flatMap(({ parts }) => parts);
    const plain =
      values.find((value) => has(value, 'truth', 'number')) ?? values.find((value) => has(value, 'name'));
    return plain && this.sortOf(plain);
  }
}

/** Undefined in a language whose programs are not edited. */
export async function draftOf(
  source: Source,
  language: Language,
  demands: Demands = {},
): Promise<Draft | undefined> {
  const program = prepare(source, language, demands);
  return language.mending && new Draft(program, await readSource(program.text, language), language.mending);
}
