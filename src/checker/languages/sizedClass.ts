// A class that is given N when it is made, so that its methods need none: `new Board(n).countSolutions()`.
import { callGraphOf, endsAtSuccess } from '../syntax/callGraph';
import { outlineOf, type Call, type Routine } from '../syntax/outline';
import type { Source } from '../syntax/source';

const WHOLE_NUMBER = /^(?:const |unsigned )*(?:int(?:eger)?|long|short|unsigned|size_t|number)$/i;
const SIZE = /^_?[nsk]_?$|size|queens|dim|^num|^(?:side|length|width)$/i;
const SHOWS =
  /^(?:to_?string|__str__|__repr__|(?:print|show|display|draw)_?(?:board|solution|grid|queens)?)$/i;
const PRINTS_ITSELF = /(?:print\w*|log)\s*\(\s*(?:this|self)\s*\)/;

export const isConstructor = ({ name, owners }: Routine): boolean => name === owners.at(-1)?.name;

export const needsNothing = ({ parameters }: Routine): boolean =>
  parameters.every(({ fallback }) => fallback);

/** The methods and constructors of its class, itself among them. */
export function siblingsOf(source: Source, method: Routine): Routine[] {
  const owner = method.owners.at(-1)?.name;
  return outlineOf(source).routines.filter(
    ({ owners, within }) => owner !== undefined && !within && owners.at(-1)?.name === owner,
  );
}

function takesOnlySize({ parameters: [size, ...others] }: Routine): boolean {
  if (!size || others.some(({ fallback }) => !fallback)) return false;
  return size.type === undefined ? SIZE.test(size.name) : WHOLE_NUMBER.test(size.type);
}

function isStatic({ part }: Routine): boolean {
  const whole = part.parent?.role === 'definition' ? part.parent : part;
  return /^[^(]*\bstatic(?:method)?\b/.test(whole.text);
}

/** Whether a method needs nothing, and its class needs only N. */
export function isOfSizedClass(source: Source, method: Routine): boolean {
  return (
    needsNothing(method) &&
    !isStatic(method) &&
    !SIZE.test(method.parameters[0]?.name ?? '') &&
    siblingsOf(source, method).some((each) => isConstructor(each) && takesOnlySize(each))
  );
}

/** What shows the board that a method leaves behind when it returns true, unless it shows that board itself. */
export function displayOf(source: Source, method: Routine): Routine | undefined {
  if (!/^bool/i.test(method.returnType ?? 'bool')) return undefined;
  const graph = callGraphOf(source);
  const reached = graph.calledFrom([method.name]);
  const siblings = siblingsOf(source, method);
  const codeOf = ({ start, end }: Routine): string => source.code.slice(start, end);
  const run = siblings.filter(({ name }) => reached.has(name));
  const descents = outlineOf(source).calls.filter(
    ({ name, within }) => within?.name === name && reached.has(name),
  );
  // A search that goes on past a solution leaves none on the board.
  const isPassedUp = ({ part }: Call): boolean => part.parent?.role === 'return';
  if (descents.length > 0 && !descents.some((call) => endsAtSuccess(call) || isPassedUp(call)))
    return undefined;
  const displays = siblings.filter((each) => SHOWS.test(each.name) && needsNothing(each));
  return run.some((each) => displays.includes(each) || PRINTS_ITSELF.test(codeOf(each)))
    ? undefined
    : (displays.find(({ start, end }) => /['"] ?Q/.test(source.uncommented.slice(start, end))) ??
        displays[0]);
}
