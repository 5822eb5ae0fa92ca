import { outlineOf, type Routine } from '../syntax/outline';
import { Source } from '../syntax/source';
import type { JudgedFunction } from './demands';
import type { Entry } from './language';
import { displayOf, isOfSizedClass } from './sizedClass';

const JUDGES_CLASS = 'Solution';

const NUMBER =
  /\b(?:u?int(?:eger|array|\d+|\d+_t)?|long|ll|short|unsigned|size_t|number|[iu](?:\d+|size))\b/i;
const NO_ANSWER = /^(?:void|unit|bool|boolean|_bool)$/i;
const TEXT = /\b(?:str|char)/i;
const CONTAINER = /[<[*]|IntArray/g;

/** A type that says nothing, such as `auto` or the learner's own alias, is given the benefit of the doubt. */
function canReturn(type: string | undefined, returns: JudgedFunction['returns']): boolean {
  if (type === undefined) return true;
  // A pointer does not say how long its list is.
  if (returns === 'anything') return !type.endsWith('*');
  if (NO_ANSWER.test(type)) return false;
  if (returns === 'count') return true;
  if (returns === 'boards') return TEXT.test(type) || !(NUMBER.test(type) || /\bbool/i.test(type));
  const depth = type.match(CONTAINER)?.length ?? 0;
  return !TEXT.test(type) && (depth > 1 || !NUMBER.test(type));
}

function misfitOf(
  source: Source,
  routine: Routine,
  { returns, takesNoSize }: JudgedFunction,
): Entry['misfit'] {
  const { name, parameters, returnType, needsReceiver, takesFewer } = routine;
  if (needsReceiver) return 'method';
  if (takesNoSize) return parameters.length > 0 ? 'parameters' : undefined;
  const [size, ...others] = parameters;
  const takesSize = size !== undefined && !/[<[*]|\bstr/i.test(size.type ?? '');
  const needsMore = others.some(
    ({ fallback, isFilledIn }) => !fallback && !(isFilledIn && returns !== 'count' && returns !== 'anything'),
  );
  const isGivenMore = (): boolean =>
    outlineOf(source).calls.some(
      (call) => call.name === name && call.within !== routine && call.arguments.length > 1,
    );
  if (!takesSize || (needsMore && (!takesFewer || isGivenMore()))) return 'parameters';
  return canReturn(returnType, returns) ? undefined : 'result';
}

export const isInJudgesClass = ({ owners }: Pick<Entry, 'owners'>): boolean =>
  owners.some(({ name }) => name === JUDGES_CLASS);

/** A syntax error can hide a function from the parser, and the compiler should still be the one to report it. */
function guessEntry(source: Source, { names, ...wanted }: JudgedFunction): Entry | undefined {
  const found = new RegExp(String.raw`\b(${names.join('|')})\s*[(=:]`).exec(source.code);
  if (!found?.[1]) return undefined;
  const keyword = new RegExp(String.raw`\b(class|struct|impl|object) +${JUDGES_CLASS}\b`).exec(
    source.code,
  )?.[1];
  return {
    ...wanted,
    name: found[1],
    offset: found.index,
    owners: keyword ? [{ keyword, name: JUDGES_CLASS }] : [],
  };
}

/** The function of that name that the judge would call. If none fits, one with `misfit`. */
export function findEntry(source: Source, judged: JudgedFunction): Entry | undefined {
  const { names, ...wanted } = judged;
  const isBroken = source.root.isBroken;
  const entries = outlineOf(source)
    .routines.filter(({ name, within }) => names.includes(name) && (!within || isBroken))
    .map((routine): Entry => {
      const { name, start: offset, owners } = routine;
      const entry = { ...wanted, name, offset, owners, routine };
      if (wanted.returns !== 'anything' || !isOfSizedClass(source, routine))
        return { ...entry, misfit: misfitOf(source, routine, judged) };
      const misfit = canReturn(routine.returnType, wanted.returns) ? undefined : 'result';
      return { ...entry, misfit, isOfSizedClass: true, display: displayOf(source, routine) };
    });
  const fitting = entries.filter(({ misfit }) => !misfit);
  return (
    fitting.find(isInJudgesClass) ??
    fitting[0] ??
    entries[0] ??
    (isBroken ? guessEntry(source, judged) : undefined)
  );
}
