import type { Draft } from '../draft';
import {
  ARITHMETIC,
  around,
  bare,
  calleeOf,
  COMPARISON,
  enclosing,
  has,
  isOperation,
  loopHeadedBy,
  operatorOf,
  RANGE,
  within,
  type Part,
} from '../../syntax/parts';

import { isLocal } from '../../syntax/variables';
import { boundSlip, lengthOf, limitsAt } from './bounds';
import { rewrite, type Mend } from './mend';
import { isStream } from './operators';
import { isInSize } from './sizes';

/** An edit that makes `r - r` or `min(n, n)` only cancels something out. */
export function isBeside(part: Part, name: string): boolean {
  const { parent } = part;
  const isPair =
    parent?.role === 'arguments'
      ? /^(?:min|max)$/.test(calleeOf(parent.parent ?? parent))
      : has(parent, 'binary');
  return isPair && parent?.parts.some((other) => other !== part && other.text === name) === true;
}

export function isIndex(part: Part): boolean {
  return part.parent?.role === 'index' && part.parent.parts[0] !== part;
}

/** Whether a part is assigned to, read into, or has its address taken. */
export function isTarget(part: Part): boolean {
  const { parent } = part;
  if (!parent) return false;
  if (parent.role === 'list') return isTarget(parent);
  if (parent.role === 'assignment') return parent.parts[0] === part;
  return parent.role === 'update' || parent.text.startsWith('&') || /^(?:std::)?cin\b/.test(parent.text);
}

/** Whether a part is a whole value, so that a term can be added to it without parentheses. */
function isWholeValue(draft: Draft, part: Part): boolean {
  const { parent } = part;
  if (isTarget(part) || draft.variables.isBinding(part) || isStream(part) || !parent) return false;
  if (isIndex(part) || has(parent, 'arguments', 'return', 'assignment')) return true;
  if (parent.role === 'parentheses') return isOperation(parent.parent, /^\*$/) && isOperation(part, /^-$/);
  if ([COMPARISON, RANGE, /^<<$/].some((kind) => isOperation(parent, kind))) return true;
  return draft.variables.all.some(({ initial }) => initial === part);
}

function* otherNumbers(draft: Draft, part: Part): Iterable<Mend> {
  const isNegative = part.parent?.role === 'unary' && part.parent.text.startsWith('-');
  const literal = isNegative ? part.parent : part;
  const value = Number(literal?.text);
  if (!literal || !Number.isSafeInteger(value)) return;
  const variable = draft.variables.all.find(({ initial }) => initial === literal);
  // A constant that is larger is N itself, or the length of an array.
  if (variable && value > 1 && (variable.isConstant || !enclosing(literal, 'function'))) return;
  const isTerm = isOperation(literal.parent, ARITHMETIC) && !isStream(literal.parent ?? literal);
  const isArgumentOfLibrary =
    literal.parent?.role === 'arguments' &&
    /^(?:tie|sync_with|exit|readFile)/.test(calleeOf(literal.parent.parent ?? literal));
  if (isArgumentOfLibrary) return;
  for (const meant of new Set([value - 1, value + 1, 0, 1, -1])) {
    if (meant === value || (isTerm && meant <= 0) || (meant < 0 && isIndex(literal))) continue;
    const isNext = Math.abs(meant - value) === 1;
    const isBound = isOperation(literal.parent, /^[<>]=?$/) || isTerm || isIndex(literal);
    const slip = boundSlip(literal, meant - value) ?? (isNext && isBound ? 'off-by-one' : 'wrong-value');
    const isUsual = meant === 0 || meant === 1;
    const cost = isNext ? 1 + (isUsual ? 0 : 0.3) + (isTerm ? 0.3 : 0) : 1.7;
    yield { ...rewrite(draft, literal, String(meant), slip, cost), isWorthABuild: variable && meant === 0 };
  }
  // A counter that happens to hold the right number here is not what was meant.
  const meaningful = draft
    .numbersAt(literal)
    .filter(
      (each) =>
        !/^[01]$/.test(each.initial?.text ?? (isLocal(each) ? '' : '0')) ||
        has(each.holder, 'loop', 'parameter') ||
        loopHeadedBy(each.binding) ||
        each.uses.some(loopHeadedBy),
    );
  for (const { name } of meaningful.filter((each) => !isBeside(literal, each.name)))
    yield rewrite(draft, literal, name, 'wrong-value', value > 2 ? 1 : isTerm ? 2.8 : 2.3);
  // `abs(a - b) == 1` sees a diagonal only in the next row.
  const distances =
    isOperation(literal.parent, COMPARISON) && literal.parent?.text.includes('abs')
      ? draft.numbersAt(literal).slice(0, 4)
      : [];
  for (const one of distances)
    for (const other of distances.filter((each) => each !== one))
      yield rewrite(draft, literal, `${one.name} - ${other.name}`, 'wrong-value', 2);
  if (value > 2)
    for (const { name } of limitsAt(draft, literal))
      yield rewrite(draft, literal, `${name} - 1`, 'wrong-value', 2);
}

function* shiftedValues(draft: Draft, part: Part): Iterable<Mend> {
  const [left, right] = part.parts;
  if (isOperation(part, /^[+-]$/) && left && right?.role === 'number') return;
  const isLoose = part.role === 'binary' && !isOperation(part, /^(?:[-+*/%]|\/\/)$/);
  const text = isLoose ? `(${part.text})` : part.text;
  const call = part.parent?.role === 'arguments' ? part.parent.parent : undefined;
  // Adding to what is printed only makes up for a fault elsewhere.
  const isPrinted = isStream(part.parent ?? part) || (call && /^(?:print|log|write)/.test(calleeOf(call)));
  const cost = isPrinted ? 2.4 : loopHeadedBy(part) ? 1.1 : call ? 1.3 : 1.5;
  yield rewrite(draft, part, `${text} + 1`, boundSlip(part, 1) ?? 'off-by-one', cost);
  yield rewrite(draft, part, `${text} - 1`, boundSlip(part, -1) ?? 'off-by-one', cost + 0.05);
  if (part.role === 'binary' && loopHeadedBy(part))
    for (const { name } of limitsAt(draft, part)) yield rewrite(draft, part, name, 'wrong-value', 2.2);
  if (part.role === 'name' && !isIndex(part)) yield rewrite(draft, part, '0', 'wrong-value', 2.6);
  if (part.role !== 'name' || !(isIndex(part) || has(part.parent, 'binary'))) return;
  for (const { name } of draft
    .numbersAt(part)
    .filter((other) => other.name !== part.text)
    .slice(0, 3))
    for (const sign of '+-') yield rewrite(draft, part, `${text} ${sign} ${name}`, 'wrong-value', 3.1);
}

function* droppedTerms(draft: Draft, part: Part): Iterable<Mend> {
  const [left, right] = part.parts;
  if (!left || !right) return;
  const sign = operatorOf(part).text;
  if (right.text === '1' && /^[+-]$/.test(sign)) {
    yield rewrite(draft, part, left.text, boundSlip(part, sign === '+' ? -1 : 1) ?? 'off-by-one', 0.9);
    return;
  }
  yield rewrite(draft, part, left.text, 'wrong-value', 2.4);
  yield rewrite(draft, part, right.text, 'wrong-value', 2.5);
}

/** A loop that goes through a list runs to the length of that list. */
function* listBounds(draft: Draft, bound: Part): Iterable<Mend> {
  const loop = loopHeadedBy(bound);
  if (
    !loop ||
    !draft.spelling.append ||
    bound.parent?.parts.at(-1) !== bound ||
    !has(bound.parent, 'binary', 'arguments')
  )
    return;
  const lists = within(loop).flatMap(({ role, parts: [list, index] }) => {
    const counter = role === 'index' && index && draft.variables.of(index);
    return (counter && loopHeadedBy(counter.binding) === loop && list && draft.variables.of(list)) || [];
  });
  for (const list of new Set(lists)) yield rewrite(draft, bound, lengthOf(draft, list), 'wrong-value', 1.7);
}

/** `marks[r - c]` and `marks[abs(r - c)]` for `marks[r - c + n]`. */
function* offsetIndexes(draft: Draft, part: Part): Iterable<Mend> {
  const isFolded = part.role === 'call' && calleeOf(part) === 'abs';
  const difference = within(part).find((inner) => isOperation(inner, /^-$/));
  if (!difference || difference.parts[1]?.role === 'number' || (!isFolded && bare(part) !== difference))
    return;
  if (isFolded) yield rewrite(draft, part, difference.text, 'folded-index', isIndex(part) ? 1.4 : 1.2);
  if (!isIndex(part) && !isFolded && !draft.variables.all.some(({ initial }) => initial === part)) return;
  for (const { name } of limitsAt(draft, part))
    yield rewrite(
      draft,
      part,
      `${difference.text} + ${name} - 1`,
      isFolded ? 'folded-index' : 'shifted-index',
      1.3,
    );
}

/** Both kinds of diagonal numbered by the sum. */
function* sumsForDifferences(draft: Draft, part: Part): Iterable<Mend> {
  const isKey = isIndex(part) || draft.variables.all.some(({ initial }) => initial === part);
  if (!isKey || !isOperation(part, /^\+$/) || !part.parts.every(({ role }) => role === 'name')) return;
  for (const { name } of limitsAt(draft, part))
    yield rewrite(
      draft,
      part,
      `${part.parts.map(({ text }) => text).join(' - ')} + ${name} - 1`,
      'wrong-value',
      1.9,
    );
}

export function* values(draft: Draft): Iterable<Mend> {
  for (const part of draft.parts) {
    if (
      isInSize(draft, part) ||
      around(part).some(({ parts }) => parts.length > 8 && parts.every(({ role }) => role === 'number'))
    )
      continue;
    if (part.role === 'number') yield* otherNumbers(draft, part);
    if (has(part, 'name', 'call', 'member') && draft.mayBe(part, 'number')) yield* listBounds(draft, part);
    if (part.role === 'number' || !draft.mayBe(part, 'number') || /^-\d+$/.test(part.text)) continue;
    if (isWholeValue(draft, part)) yield* shiftedValues(draft, part);
    if (isOperation(part, ARITHMETIC) && !isStream(part)) yield* droppedTerms(draft, part);
    yield* offsetIndexes(draft, part);
    yield* sumsForDifferences(draft, part);
  }
}
