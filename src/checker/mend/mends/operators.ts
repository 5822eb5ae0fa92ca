import type { Slip } from '../../report/findings/repairs';
import type { Draft } from '../draft';
import {
  COMPARISON,
  core,
  has,
  isOperation,
  isStatement,
  loopHeadedBy,
  operatorOf,
  RANGE,
  type Part,
} from '../../syntax/parts';
import { boundSlip } from './bounds';
import { rewrite, type Mend } from './mend';

/** For each operator, those that may be meant, each with its cost. */
const MEANT: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  '<': { '<=': 0.9, '>': 2, '>=': 2, '==': 2.4, '!=': 2.4 },
  '<=': { '<': 0.9, '>=': 2, '>': 2, '==': 2.2 },
  '>': { '>=': 0.9, '<': 2, '<=': 2, '==': 1.6, '!=': 2.4 },
  '>=': { '>': 0.9, '<=': 2, '<': 2, '==': 2.2 },
  '==': { '!=': 1.4, '>=': 1.6, '>': 1.5, '<=': 2.2, '<': 2.2 },
  '!=': { '==': 1.4, '<': 2.2, '>': 2.2 },
  '+': { '-': 1.2 },
  '-': { '+': 1.2 },
  '*': { '+': 2.4 },
  '/': { '%': 1.8 },
  '//': { '%': 1.8 },
  '%': { '/': 1.8 },
  '&': { '|': 1.3, '^': 2.2 },
  '|': { '&': 1.3, '^': 2.2 },
  '^': { '|': 1.6, '&': 1.8 },
  '<<': { '>>': 1.2 },
  '>>': { '<<': 1.2 },
  '=': { '+=': 1.5, '-=': 2.6 },
  '+=': { '-=': 1.3, '=': 1.9 },
  '-=': { '+=': 1.3, '=': 1.9 },
  '*=': { '+=': 1.6 },
  '|=': { '^=': 1.6, '&=': 1.6, '=': 2.4 },
  '&=': { '|=': 1.6, '^=': 1.6 },
  '^=': { '|=': 1.8, '&=': 1.8 },
  '++': { '--': 1.3 },
  '--': { '++': 1.3 },
};

export function isStream(part: Part): boolean {
  return /^(?:std::)?c(?:in|out|err)\b/.test(part.text);
}

function slipOf(part: Part, old: string, meant: string): Slip {
  if (old === '=' && meant === '+=') return 'overwrites-total';
  const isWidened = old.length < meant.length;
  if (/^[<>]=?$/.test(old) && old[0] === meant[0])
    return boundSlip(part.parts[1], isWidened === old.startsWith('<') ? 1 : -1) ?? 'off-by-one';
  if (RANGE.test(old))
    return boundSlip(part.parts[1], meant === '..=' || /<|until/.test(old) ? 1 : -1) ?? 'off-by-one';
  return COMPARISON.test(old) ? 'wrong-comparison' : 'wrong-operator';
}

function* otherOperators(draft: Draft, part: Part, span = operatorOf(part)): Iterable<Mend> {
  const { spelling } = draft;
  const old = span.text;
  const change = (meant: string, slip: Slip, cost: number): Mend => {
    const isWordBetweenWords = /\w/.test(meant) && /\S/.test(draft.text[span.start - 1] ?? '');
    return rewrite(draft, part, isWordBetweenWords ? ` ${meant} ` : meant, slip, cost, span);
  };
  if (old === spelling.and) yield change(spelling.or, 'and-for-or', 1);
  if (old === spelling.or) yield change(spelling.and, 'or-for-and', 1);
  for (const pair of spelling.confused.filter((names) => names.includes(old))) {
    const meant = pair[0] === old ? pair[1] : pair[0];
    yield change(meant, slipOf(part, old, meant), 1);
  }
  if (part.role === 'binary' && part.parts.every((operand) => draft.mayBe(operand, 'number'))) {
    if (old === spelling.and) yield change('&', 'wrong-operator', 1.4);
    if (old === spelling.or) yield change('|', 'wrong-operator', 1.4);
  }

  // A compiler lets nothing else be subtracted, whatever the tree can tell of the operands.
  const areNumbers =
    (old === '-' && !draft.isInterpreted) || part.parts.every((operand) => draft.mayBe(operand, 'number'));
  const isFirstValue = part.parts[0] && (draft.variables.isBinding(part.parts[0]) || loopHeadedBy(part));
  const isDeclaring = old === '=' && isFirstValue;
  for (const [plain, cost] of Object.entries(MEANT[old.replace(/^([=!]=)=$/, '$1')] ?? {})) {
    const meant = plain === '==' ? spelling.equals : plain === '!=' ? spelling.differs : plain;
    const isEquality = /^[=!]=/.test(old) && /^[=!]=/.test(meant);
    const isSummingCalls = plain === '+=' && part.parts[1]?.role === 'call';
    if ((areNumbers || isEquality || (isSummingCalls && draft.isInterpreted)) && !isDeclaring)
      yield change(meant, slipOf(part, old, meant), isSummingCalls ? 0.9 : cost);
  }

  const isAlone =
    isStatement(part) || (part.parent && isStatement(part.parent) && core(part.parent) === part);
  if (old === '=' && !isAlone && (part.field === 'condition' || has(part.parent, 'binary', 'parentheses')))
    yield change(spelling.equals, 'assigns-in-test', 0.6);
  if (isOperation(part, /^===?$/) && isAlone && spelling.abs !== undefined && part.parent?.role !== 'block')
    yield { ...change('=', 'compares-for-assigning', 0.6), isEvident: true };
}

/** `next(row++)` for `next(row + 1)`. */
function* changesInCall(draft: Draft, part: Part): Iterable<Mend> {
  const [operand] = part.parts;
  if (!operand || part.parent?.role !== 'arguments') return;
  const sign = operatorOf(part).text[0] ?? '+';
  yield rewrite(draft, part, `${operand.text} ${sign} ${part.parts[1]?.text ?? 1}`, 'changes-in-call', 0.6);
}

export function* operators(draft: Draft): Iterable<Mend> {
  for (const part of draft.parts) {
    if (has(part, 'binary', 'assignment', 'update') && !isStream(part)) yield* otherOperators(draft, part);
    // The second operator of `0 <= j < n`.
    if (part.role === 'binary' && part.parts.length === 3)
      yield* otherOperators(draft, part, operatorOf({ ...part, parts: part.parts.slice(1) }));
    if (has(part, 'assignment', 'update')) yield* changesInCall(draft, part);
    if (part.role === 'assignment' && /^=[+-]/.test(draft.text.slice(operatorOf(part).start))) {
      const { start } = operatorOf(part);
      const meant = `${draft.text[start + 1] ?? ''}=`;
      yield rewrite(draft, part, meant, 'overwrites-total', meant === '+=' ? 0.6 : 2, {
        start,
        end: start + 2,
      });
    }
  }
}
