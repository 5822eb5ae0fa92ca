import { byName, outlineOf, type Binding, type Call, type Routine } from './outline';
import { holderOf, isOperation, loopHeadedBy, operatorOf, type Part } from './parts';
import type { Source } from './source';

/** A value that an expression can have: a number in the text, and what is added to it on the way. */
export interface Constant {
  readonly written: number;
  readonly added: number;
  /** Where the number is written. */
  readonly offset: number;
  /** It came through a variable or a parameter. */
  readonly isNamed: boolean;
}

/** An expression, and the function in which its names are looked up. */
interface Origin {
  readonly value: Part;
  readonly within?: Routine;
}

const LITERAL = /^\(?(\d+|0x[\da-f]+)(?:_?[iu](?:\d+|size)|[ul]{1,3}|n)?\)?$/i;
const VARIABLE = /^([\p{L}\w]+(?:\.|->|::))*([\p{L}\w]+)$/u;
const LENGTH = /^len\((.+)\)$|^(.+)\.(?:length|size|len)(?:\(\))?$/;
const LONGEST_EXPRESSION = 60;
const MOST_STEPS = 12;
const MOST_ORIGINS = 8;

/** Follows numbers through variables, fields and arguments, by name and with no regard to order. */
export class Constants {
  private readonly bindings: Map<string, Binding[]>;
  private readonly calls: Map<string, Call[]>;
  private readonly callAt: Map<Part, Call>;
  private readonly known = new Map<string, Constant[]>();

  constructor(private readonly source: Source) {
    const { bindings, calls } = outlineOf(source);
    [this.bindings, this.calls] = [byName(bindings), byName(calls)];
    this.callAt = new Map(calls.map((call) => [call.part, call]));
  }

  /** Empty for a long expression, which is neither a number nor a name. */
  textOf({ start, end }: Part): string {
    return end - start > LONGEST_EXPRESSION ? '' : this.source.uncommented.slice(start, end).trim();
  }

  literal(part: Part): number | undefined {
    const digits = LITERAL.exec(this.textOf(part))?.[1];
    return digits === undefined ? undefined : Number(digits);
  }

  isLength(part: Part): boolean {
    return LENGTH.test(this.textOf(part));
  }

  /** What a variable is given: as a parameter, as a local, or else anywhere in the file. */
  originsOf(variable: string, within?: Routine): Origin[] {
    const [, holder, name] = VARIABLE.exec(variable) ?? [];
    if (!name) return [];
    const everywhere = this.bindings.get(name)?.slice(0, MOST_ORIGINS) ?? [];
    for (let scope = holder ? undefined : within; scope; scope = scope.within) {
      const locals = everywhere.filter((binding) => binding.within === scope);
      const index = scope.parameters.findIndex((parameter) => parameter.name === name);
      if (index >= 0) return [...this.argumentsFor(scope, index), ...locals];
      if (locals.length > 0) return [...locals, ...everywhere.filter((binding) => !binding.within)];
    }
    return everywhere;
  }

  valuesOf({ value, within }: Origin, steps = MOST_STEPS): Constant[] {
    const written = this.literal(value);
    if (written !== undefined) return [{ written, added: 0, offset: value.start, isNamed: false }];
    if (steps === 0) return [];
    const valuesOf = (part?: Part): Constant[] =>
      part ? this.valuesOf({ value: part, within }, steps - 1) : [];
    const text = this.textOf(value);
    if (VARIABLE.test(text) || LENGTH.test(text)) return this.ofVariable(text, within, steps - 1);

    // A conversion, or a default as in `unwrap_or(8)`.
    const call = this.callAt.get(value);
    if (call) return call.arguments.length === 1 ? valuesOf(call.arguments[0]) : [];
    const { parts } = value;
    const [first, last] = [parts[0], parts.length > 1 ? parts.at(-1) : undefined];
    const sign = isOperation(value, /^[+-]$/) ? Number(`${operatorOf(value).text}1`) : 0;
    const step = sign && last ? this.literal(last) : undefined;
    if (sign && step !== undefined)
      return valuesOf(first).map((each) => ({ ...each, added: each.added + sign * step }));
    // Either side of a choice, such as `given || 8`, or the inside of brackets and casts.
    return parts.length > 3 || /\]$/.test(text) ? [] : [...valuesOf(first), ...valuesOf(last)];
  }

  private argumentsFor(routine: Routine, index: number): Origin[] {
    const { name, fallback } = routine.parameters[index] ?? {};
    const calls = this.calls.get(routine.name)?.slice(0, MOST_ORIGINS) ?? [];
    const given = calls.flatMap(({ arguments: values, within }) => {
      const named = values.find(({ parts: [key, value] }) => key?.text === name && value?.token === '=');
      return { value: named?.parts[1] ?? values[index] ?? fallback, within };
    });
    return given.flatMap(({ value, within }) => (value ? { value, within } : []));
  }

  private ofVariable(text: string, within: Routine | undefined, steps: number): Constant[] {
    const key = `${within?.start ?? ''} ${text}`;
    if (!this.known.has(key)) {
      // A variable that is made from itself adds nothing to its values.
      this.known.set(key, []);
      const list = LENGTH.exec(text)?.slice(1).find(Boolean);
      const origins = this.originsOf(text, within).filter(({ value }) => !this.startsLoop(value));
      const values =
        list && origins.length === 0
          ? this.lengthsOf(list, within, steps)
          : origins.flatMap((origin) => this.valuesOf(origin, steps));
      this.known.set(
        key,
        values.slice(0, MOST_ORIGINS).map((each) => ({ ...each, isNamed: true })),
      );
    }
    return this.known.get(key) ?? [];
  }

  /** A loop's variable does not keep the value that it starts with. */
  startsLoop(value: Part): boolean {
    return holderOf(value) !== undefined && loopHeadedBy(value) !== undefined;
  }

  private lengthsOf(list: string, within: Routine | undefined, steps: number): Constant[] {
    if (steps === 0) return [];
    return this.originsOf(list.replace(/\[0\]$/, ''), within).flatMap((origin) => {
      const text = this.textOf(origin.value);
      if (VARIABLE.test(text)) return this.ofVariable(`len(${text})`, origin.within, steps - 1);
      return sideOfGrid(origin.value) ?? this.sizesIn(origin, steps - 1);
    });
  }

  /** The numbers in an expression that makes a list, such as `new int[8]` or `[0] * N`. */
  private sizesIn({ value, within }: Origin, steps: number): Constant[] {
    if (steps === 0) return [];
    if (value.parts.length === 0)
      return this.valuesOf({ value, within }, steps).filter(({ written }) => written > 1);
    const { parts } = value;
    return parts.length > 4 ? [] : parts.flatMap((part) => this.sizesIn({ value: part, within }, steps - 1));
  }
}

/** The side of a board that is written out as a list of lists. */
export function sideOfGrid(part: Part): Constant | undefined {
  const rows = part.parts;
  return rows.length >= 4 && rows.every(({ parts }) => parts.length === rows.length)
    ? { written: rows.length, added: 0, offset: part.start, isNamed: true }
    : undefined;
}
