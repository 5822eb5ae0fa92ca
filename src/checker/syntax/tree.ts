// Turns the parser's nodes, which differ from language to language, into parts.
import type { Parser, TreeCursor } from 'web-tree-sitter';
import type { Grammar } from './grammar';
import { has, within, type Part, type Role } from './parts';
import { remembered } from './remembered';
import type { Span } from './span';

export interface Tree {
  readonly root: Part;
  readonly comments: readonly Span[];
  /** From the opening quote to the closing one. */
  readonly strings: readonly Span[];
}

const WORDS = new Map<string, Role>([
  ...['true', 'True', 'false', 'False'].map((word) => [word, 'truth'] as const),
  ['break', 'break'],
  ['continue', 'continue'],
]);
const OWN_FIELD = /^(?:self|this)(?:\.|->)\w+$/;
/** What is nested deeper is not read, so that no walk of the tree can run out of stack. */
const DEEPEST = 400;

const tablesOf = remembered(({ roles, bindings }: Grammar) => ({
  roles: new Map(
    Object.entries({ ...roles, error: 'ERROR' }).flatMap(([role, types]) =>
      types.split(' ').map((type) => [type, role as Role]),
    ),
  ),
  bindings: new Set(bindings.split(' ')),
}));

class TreeReader {
  readonly comments: Span[] = [];
  readonly strings: Span[] = [];
  private readonly roles: ReadonlyMap<string, Role>;

  /** `text` starts at `origin` in the file. */
  constructor(
    private readonly text: string,
    private readonly grammar: Grammar,
    private readonly parser: Parser,
    private readonly origin = 0,
  ) {
    this.roles = tablesOf(grammar).roles;
  }

  root(): Part {
    const tree = this.parser.parse(this.grammar.disguise?.(this.text) ?? this.text);
    const cursor = tree?.walk();
    const [root] = cursor ? this.read(cursor, 0) : [];
    cursor?.delete();
    tree?.delete();
    return root ?? this.make({ type: '', start: 0, end: 0, parts: [] });
  }

  private read(cursor: TreeCursor, depth: number, token?: string): Part[] {
    const { nodeType: type, startIndex: start, endIndex: end } = cursor;
    const [field, text] = [cursor.currentFieldName ?? undefined, this.text.slice(start, end)];
    let role = OWN_FIELD.test(text) && field !== 'function' ? 'name' : this.roles.get(type);
    if (role === 'comment') {
      this.comments.push({ start: this.origin + start, end: this.origin + end });
      return [];
    }
    const isLeaf = role === 'name' || depth === DEEPEST;
    const inside = isLeaf ? { parts: [], isBroken: false } : this.children(cursor, depth + 1);
    const isBroken = inside.isBroken || role === 'error' || start === end;
    const parts = role === 'string' ? inside.parts.filter((part) => part.parts.length > 0) : inside.parts;

    const isHeader = role === 'parentheses' && field === 'condition';
    if (role === 'wrapper' || isHeader || (role === 'list' && parts.length === 1))
      return parts.map((part, index) =>
        Object.assign(part, { field: field ?? part.field, token: (index === 0 && token) || part.token }),
      );
    if (role === 'string' && !isBroken) this.addString(text, start);
    if (role === 'macro') this.readMacro(text, start);
    if (role === 'unary' && /^(?:\+\+|--)|(?:\+\+|--)$/.test(text)) role = 'update';
    // An operator that is a word, as in `0 until n`.
    if (role === 'binary' && parts.length === 3 && !parts[1]?.token) parts.splice(1, 1);
    const part = this.make({
      type,
      start,
      end,
      field,
      token,
      parts,
      isBroken,
      role: (parts.length === 0 && WORDS.get(text)) || role,
    });
    return [this.prefixOutermost(part)];
  }

  private children(cursor: TreeCursor, depth: number): Pick<Part, 'parts' | 'isBroken'> {
    const parts: Part[] = [];
    if (!cursor.gotoFirstChild()) return { parts };
    let token: string | undefined;
    let isBroken = false;
    do {
      if (cursor.nodeIsNamed) {
        const before = parts.length;
        for (const part of this.read(cursor, depth, token)) parts.push(part);
        if (parts.length > before) token = undefined;
      } else {
        token = cursor.nodeType;
        isBroken ||= cursor.nodeIsMissing;
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return { parts: this.withBodies(parts), isBroken: isBroken || parts.some((part) => part.isBroken) };
  }

  /** From the last, since a body may be a loop that lacks its own. */
  private withBodies(parts: Part[]): Part[] {
    if (!this.grammar.lacksBody) return parts;
    const reversed: Part[] = [];
    for (const part of parts.toReversed()) {
      const next = reversed.at(-1);
      const isEnded = !next || /^\s*;/.test(this.text.slice(part.end, next.start));
      const whole = isEnded ? undefined : this.withBody(part, next);
      if (whole) reversed.pop();
      reversed.push(whole ?? part);
    }
    return reversed.reverse();
  }

  /** Undefined unless the part lacks a body, or is a loop that ends in one that does. */
  private withBody(part: Part, body: Part): Part | undefined {
    const last = part.parts.at(-1);
    const inner = part.role === 'loop' && last && this.withBody(last, body);
    if (!inner && !this.grammar.lacksBody?.(part)) return undefined;
    const parts = inner ? part.parts.with(-1, inner) : [...part.parts, body];
    return this.make({ ...part, end: body.end, parts, isBroken: parts.some((each) => each.isBroken) });
  }

  /** A string that holds others, as a template may, stands for them all. */
  private addString(text: string, offset: number): void {
    const start = this.origin + offset;
    while ((this.strings.at(-1)?.start ?? -1) > start) this.strings.pop();
    this.strings.push({ start: start + text.search(/["'`]/), end: start + text.length });
  }

  private readMacro(text: string, start: number): void {
    const body = new TreeReader(text, this.grammar, this.parser, start);
    if (this.origin === 0 && /["'/]/.test(text)) body.root();
    this.comments.push(...body.comments);
    this.strings.push(...body.strings);
  }

  /** One grammar reads `!a[i]` as `(!a)[i]`. */
  private prefixOutermost(part: Part): Part {
    const [first] = part.parts;
    const operand = first?.parts[0];
    if (!has(part, 'index', 'call', 'member') || first?.role !== 'unary' || !operand) return part;
    if (operand.start === first.start) return part;
    const inner = this.make({
      ...part,
      field: undefined,
      start: operand.start,
      parts: part.parts.with(0, operand),
    });
    return this.make({ ...first, field: part.field, token: part.token, end: part.end, parts: [inner] });
  }

  private make(shape: Omit<Part, 'text'>): Part {
    const part = Object.assign(shape, { text: this.text.slice(shape.start, shape.end) });
    for (const [index, inner] of part.parts.entries()) {
      inner.parent = part;
      if (inner.role === 'name' && isLabelIn(part, inner, index)) inner.role = 'label';
    }
    if (part.role === 'opaque')
      for (const inner of within(part)) if (inner.role === 'name') inner.role = 'label';
    return part;
  }
}

function isLabelIn(outer: Part, { field }: Part, index: number): boolean {
  return (
    (outer.role === 'member' && index > 0) ||
    (outer.role === 'call' && field !== 'object') ||
    (has(outer, 'function', 'class', 'owner') && field === 'name') ||
    has(outer, 'break', 'continue')
  );
}

function isDeclared(name: Part, bindings: ReadonlySet<string>): boolean {
  const { parent, field = '' } = name;
  return parent?.role === 'list'
    ? isDeclared(parent, bindings)
    : bindings.has(`${parent?.type ?? ''}.${field}`);
}

export function readTree(text: string, grammar: Grammar, parser: Parser): Tree {
  const reader = new TreeReader(text, grammar, parser);
  const root = reader.root();
  for (const part of within(root)) {
    grammar.refine?.(part);
    if (part.role === 'name' && !part.text.includes('.'))
      part.isDeclared = isDeclared(part, tablesOf(grammar).bindings);
  }
  return { root, comments: reader.comments, strings: reader.strings };
}
