import type { Entry, Language } from '../../languages/language';
import type { JudgedFunction } from '../../languages/demands';
import { argumentReads } from '../../syntax/argumentReads';
import { callGraphOf, mayHaveMain } from '../../syntax/callGraph';
import { inputReads } from '../../syntax/inputReads';
import { outlineOf, type Call } from '../../syntax/outline';
import type { Source } from '../../syntax/source';
import { hasJudgeComments, submitRegion } from '../../run/submitRegion';
import { findEntry, isInJudgesClass } from '../../languages/entry';

/** A `return` with a value, or a body that is one expression. */
export const RETURNS_VALUE = /\breturn\b *[^\s;]|^[^{\n]*(?:=>|\) *=(?!>))\s*[^\s{]/;

/** Calls of the entry itself, and not of another function with its name. */
function callsOf(source: Source, { name, routine }: Entry): Call[] {
  const most = routine?.parameters.length ?? 1;
  return outlineOf(source).calls.filter((call) => call.name === name && call.arguments.length <= most);
}

/** Whether its first parameter is a row: it calls itself with another, or is only ever started at 0. */
export function searchesByRow(source: Source, entry: Entry): boolean {
  const firsts = (calls: readonly Call[]): string[] => calls.map((call) => call.arguments[0]?.text ?? '');
  const calls = callsOf(source, entry);
  const own = entry.routine?.parameters[0]?.name;
  const isShadowed = outlineOf(source).routines.some(({ name, within }) => name === entry.name && within);
  const inner = firsts(calls.filter(({ within }) => within && within === entry.routine));
  if (!isShadowed && inner.some((first) => first !== own && /[+-]/.test(first))) return true;
  const outer = firsts(calls.filter(({ within }) => within?.name !== entry.name));
  return outer.includes('0') && !outer.some((first) => /^[1-9]\d*$/.test(first));
}

function isNamedElsewhere(source: Source, { name }: Entry): boolean {
  return outlineOf(source).calls.some((call) => call.name === name && call.within?.name !== name);
}

/** Whether anything but the function could be where the file starts. */
export function hasOwnProgram(source: Source, { needsMain }: Language): boolean {
  const { calls, routines } = outlineOf(source);
  const own = new Set(routines.map(({ name }) => name));
  return needsMain ? mayHaveMain(source) : calls.some(({ name, within }) => !within && own.has(name));
}

/**
 * The function, if the file is written for a judge to call it. It has a `misfit` if it is declared so that no
 * judge could, in a file that has no other way to start.
 */
export function findJudgedFunction(
  source: Source,
  language: Language,
  wanted: JudgedFunction,
): Entry | undefined {
  const judged = submitRegion(source);
  const entry = findEntry(judged, wanted);
  if (!entry) return undefined;
  if (entry.misfit)
    return isNamedElsewhere(judged, entry) || hasOwnProgram(judged, language) ? undefined : entry;
  if (searchesByRow(judged, entry)) return undefined;
  if (hasJudgeComments(source) && (wanted.returns !== 'count' || judged !== source)) return entry;
  // Textbooks name a helper `nQueen` too, so only the judge's class makes it more than that in a program.
  if (wanted.returns === 'lists' && isInJudgesClass(entry) && entry.routine) return entry;
  if (
    (wanted.returns === 'lists' || !entry.routine) &&
    hasOwnProgram(judged, language) &&
    !isInJudgesClass(entry)
  )
    return undefined;
  // A file that reads N is a program even if it never passes N on, and judging its function would hide that.
  const isGivenSize = inputReads(judged).some(({ isKept }) => isKept) || argumentReads(judged).length > 0;
  return isGivenSize && !wanted.takesNoSize ? undefined : entry;
}

/** Whether the function may be a helper: the file calls it, and is not plainly written for a judge. */
export function isCalledByOwnProgram(source: Source, wanted: JudgedFunction): boolean {
  const entry = findEntry(source, wanted);
  return (
    entry !== undefined &&
    !hasJudgeComments(source) &&
    !isInJudgesClass(entry) &&
    isNamedElsewhere(source, entry)
  );
}

/** Whether one judge's function only helps another's to its answer, as `solveNQueens` may help `solution`. */
export function serves(source: Source, helper: Entry, caller: Entry): boolean {
  const { routine, name } = caller;
  if (!routine || helper === caller || (isInJudgesClass(helper) && !isInJudgesClass(caller))) return false;
  // One that returns nothing is the learner's own test.
  const judged = submitRegion(source);
  const returnsValue =
    routine.returnType !== undefined || RETURNS_VALUE.test(judged.code.slice(routine.start, routine.end));
  return returnsValue && callGraphOf(judged).callersOf([helper.name]).has(name);
}
