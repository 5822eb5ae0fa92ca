import type { Scoping } from './grammar';
import {
  ARITHMETIC,
  around,
  bodiesOf,
  enclosing,
  givenValue,
  has,
  indexed,
  isOperation,
  isStatement,
  RANGE,
  type Part,
} from './parts';
import { remembered } from './remembered';
import { contains } from './span';

export type Sort = 'number' | 'truth' | 'collection';

export interface Variable {
  readonly name: string;
  readonly binding: Part;
  /** The declaration, parameter, assignment or loop that brings it in. */
  readonly holder: Part;
  readonly scope: Part;
  readonly initial?: Part;
  /** Its type and first value, as written. */
  readonly declared: string;
  readonly isConstant: boolean;
  readonly uses: Part[];
}

/** What a declaration may have before its type. */
export const MODIFIERS = /\b(?:public|private|protected|static|final) +/g;

const NUMBER_TYPE =
  /\b(?:u?int(?:\d+(?:_t)?)?|long|short|unsigned|ll|size_t|[iu](?:\d+|size)|Int|Long|number)\b/;

/** Which variable each name means. */
export class Variables {
  readonly all: Variable[] = [];
  private readonly meant = new Map<Part, Variable>();

  /** In a script, a function sees the outer variables that are declared after it. */
  constructor(
    names: readonly Part[],
    private readonly grammar: Scoping,
  ) {
    for (const name of names) if (name.isDeclared) this.declare(name, this.scopeOf(name));
    for (const name of names) {
      const isAssigned = name.parent?.role === 'assignment' && name.parent.parts[0] === name;
      if (grammar.isScript && isAssigned && !this.meant.has(name) && !this.named(name.text, name))
        this.declare(name, around(name).at(-1));
    }
    for (const name of names.filter((part) => !this.meant.has(part))) {
      // Where fields are declared, `this.n` is `n`.
      const variable = this.named(
        grammar.isScript ? name.text : name.text.replace(/^\w+(?:\.|->)/, ''),
        name,
      );
      variable?.uses.push(name);
      if (variable) this.meant.set(name, variable);
    }
  }

  of(name: Part): Variable | undefined {
    return this.meant.get(name);
  }

  isBinding(name: Part): boolean {
    return this.of(name)?.binding === name;
  }

  /** The innermost first. */
  readonly visibleAt = remembered((part: Part): readonly Variable[] => {
    const visible = this.all
      .filter((variable) => this.isVisible(variable, part))
      .sort((a, b) => b.scope.start - a.scope.start || a.scope.end - b.scope.end);
    return visible.filter(({ name }, index) => visible.findIndex((other) => other.name === name) === index);
  });

  private named(name: string, at: Part): Variable | undefined {
    return this.all
      .filter((variable) => variable.name === name && this.isVisible(variable, at))
      .sort((a, b) => b.scope.start - a.scope.start)[0];
  }

  private isVisible({ scope, binding, initial, holder, name }: Variable, at: Part): boolean {
    if (!contains(scope, at)) return false;
    if (scope.role === 'comprehension' || scope.role === 'class' || name.includes('.')) return true;
    if (this.grammar.isScript && enclosing(at, 'function') !== enclosing(binding, 'function')) return true;
    const start = holder.role === 'loop' ? bodiesOf(holder)[0]?.start : (initial ?? binding).end;
    return at.start >= (start ?? holder.end);
  }

  private scopeOf(name: Part): Part | undefined {
    const scope = this.grammar.scopesAreFunctions
      ? enclosing(name, 'function', 'comprehension', 'class')
      : enclosing(name, 'function', 'block', 'loop', 'if', 'class');
    // The parameter of a prototype, or a name that its function has declared to be an outer one.
    if (has(name.parent, 'parameter', 'parameters') && !has(scope, 'function', 'block')) return undefined;
    if (this.grammar.scopesAreFunctions && scope && isDeclaredOuter(name.text, scope)) return undefined;
    return scope ?? around(name).at(-1);
  }

  private declare(binding: Part, scope?: Part): void {
    const name =
      scope?.role === 'class' && this.grammar.scopesAreFunctions ? `self.${binding.text}` : binding.text;
    if (!scope || this.all.some((other) => other.scope === scope && other.name === name)) return;
    const holder =
      enclosing(
        binding,
        'declaration',
        'assignment',
        'loop',
        'function',
        'comprehension',
        'block',
        'parameter',
      ) ?? binding;
    const initial = initialOf(binding, holder);
    const declared = declaredText(binding, holder, initial);
    const isConstant = this.grammar.constants?.test(declared) ?? false;
    const variable: Variable = { name, binding, holder, scope, initial, declared, isConstant, uses: [] };
    this.all.push(variable);
    this.meant.set(binding, variable);
  }
}

export function isDeclaredOuter(name: string, scope: Part): boolean {
  const statements = bodiesOf(scope)[0]?.parts ?? [];
  return statements.some(({ role, text }) => role === 'opaque' && text.split(/[\s,]+/).includes(name, 1));
}

function initialOf(binding: Part, holder: Part): Part | undefined {
  const giver = around(binding).find((outer) => contains(holder, outer) && givenValue(outer));
  const value = giver && givenValue(giver);
  return value?.role === 'list' && binding.parent?.role === 'list'
    ? value.parts[binding.parent.parts.indexOf(binding)]
    : value;
}

/** In `int n, at[15]`, the text for `at` is `int at[15]`. */
function declaredText(binding: Part, holder: Part, initial?: Part): string {
  if (holder.role === 'assignment') return initial?.text ?? '';
  if (has(holder, 'function', 'comprehension', 'block')) return '';
  if (holder.role === 'loop') return holder.text.slice(0, binding.start - holder.start);
  const declarators = holder.parts.filter(({ field }) => field === 'declarator');
  const own = declarators.find((part) => contains(part, binding));
  if (own) return holder.text.slice(0, (declarators[0]?.start ?? 0) - holder.start) + own.text;
  return initial?.parent?.role === 'list' ? initial.text : holder.text;
}

/** How many indexes lead to a cell of it. */
export const depthOf = remembered(({ uses }: Variable): number => {
  const depths = uses.flatMap((use) =>
    around(use).flatMap((outer) => (indexed(outer).base === use ? indexed(outer).depth : [])),
  );
  return Math.max(0, ...depths);
});

export function isLocal({ binding }: Variable): boolean {
  return enclosing(binding, 'function') !== undefined;
}

/** As in `let total = 0` and `for i in 0..8`. */
export function hasNoTypeYet({ holder, initial, declared }: Variable): boolean {
  const first = holder.role === 'loop' ? holder.parts[1] : initial;
  return /^[-\d.= ]+$/.test(first?.text ?? '') && !declared.includes(':');
}

export function elementOf({ declared }: Variable): Sort | undefined {
  if (/bool|true|false/i.test(declared)) return 'truth';
  return /["']|char|str/i.test(declared) ? undefined : 'number';
}

/** From its type, or else its first value, or else what is done with it. */
export function sortOfVariable(
  variable: Variable,
  sortOf: (part: Part) => Sort | undefined,
): Sort | undefined {
  const { declared, initial, uses, holder, name } = variable;
  const type = declared
    .replace(initial?.text ?? '', '')
    .replace(new RegExp(`\\b${name.replace('$', '')}\\b`), '');
  if (depthOf(variable) > 0 || /[[<*]|Array|List/.test(type)) return 'collection';
  if (/\bbool(?:ean)?\b/i.test(type)) return 'truth';
  if (type.startsWith('#')) return /\d\)?\s*$/.test(declared) ? 'number' : undefined;
  if (NUMBER_TYPE.test(type)) return 'number';
  const first = initial && sortOf(initial);
  if (first) return first;
  if (/^[[{]|^(?:new )?\w*(?:[sS]et|[lL]ist|Array|Vec|vec|make)\w*[(!:<]/.test(initial?.text ?? ''))
    return 'collection';
  const isOpened = ({ parent }: Part): boolean => parent?.role === 'member' && !/abs|\.to/.test(parent.text);
  if (
    uses.some(isOpened) ||
    uses.some(
      ({ parent }) => parent?.text.endsWith(']') && parent.role === 'binary' && parent.text.includes('+ ['),
    )
  )
    return 'collection';
  const isCounted = ({ parent }: Part): boolean =>
    has(parent, 'index', 'update') ||
    [ARITHMETIC, RANGE, /^[<>=!]=*$/].some((kind) => isOperation(parent, kind));
  return uses.some(isCounted) ||
    (holder.role === 'loop' && isStatement(holder) && /range|\.\.|until/.test(holder.text))
    ? 'number'
    : undefined;
}
