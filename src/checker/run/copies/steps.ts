import type { Edit } from '../../syntax/edits';
import { bodiesOf, COMPARISON, conditionOf, has, headerOf, isOperation, LOGICAL } from '../../syntax/parts';
import { overlap } from '../../syntax/span';
import type { Editable } from './variant';

/** Insertions that spend a step at each call and each turn of a loop, so that an endless copy ends. */
export function stepCounters(editable: Editable, step: string | undefined): Edit[] {
  if (step === undefined) return [];
  const insertion = (start: number, text: string): Edit[] => [{ start, end: start, text }];
  return editable.parts
    .filter((part) => has(part, 'loop', 'function'))
    .flatMap((part) => {
      const [[body], condition] = [bodiesOf(part), conditionOf(part)];
      const allowsNoCall =
        /\bconstexpr\b|\bconst fn\b/.test(headerOf(part)) || /^\{\s*(?:super|this)\(/.test(body?.text ?? '');
      if (body?.role === 'block' && !allowsNoCall) return insertion(body.start + 1, ` ${step};`);
      // A callback that compares may be called for each item of a list that grows without end.
      if (part.role === 'function' && body && [COMPARISON, LOGICAL].some((kind) => isOperation(body, kind)))
        return insertion(body.start, `${step} && `);
      const isPlain =
        condition && !has(condition, 'assignment', 'truth', 'declaration') && condition.text !== ';';
      return isPlain ? insertion(condition.start, `${step} && `) : [];
    });
}

/** A copy's edits, and before them those of every copy that they leave a place for. */
export function withCommon(common: readonly Edit[], edits: readonly Edit[]): Edit[] {
  return [...common.filter((each) => !edits.some((edit) => overlap(edit, each))), ...edits];
}
