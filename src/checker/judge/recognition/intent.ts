// A program that crashes or finds nothing does not show what it answers with, but its text usually does.
import { callGraphOf, endsAtSuccess } from '../../syntax/callGraph';
import { isInLoop, outlineOf, type Mention } from '../../syntax/outline';
import { namesPrintedBy, printsIn } from '../../syntax/prints';
import type { Source } from '../../syntax/source';
import type { Asks } from '../problems/problem';

/** Undefined where the text does not tell. */
export function intendedAnswer(source: Source): Asks | undefined {
  const { calls, bindings } = outlineOf(source);
  const graph = callGraphOf(source);
  const descents = calls.filter(({ name, within }) => within?.name === name);
  if (descents.length === 0) return undefined;
  const searching = graph.callersOf(descents.map(({ name }) => name));
  const { search } = graph;
  const isInSearch = ({ within }: Mention): boolean => search.has(within?.name ?? '');
  const prints = printsIn(source).filter((print) => graph.runs(print) || isInSearch(print));
  const namesIn = (print: Mention): string[] => namesPrintedBy(source, print);
  const isCounter = (name: string): boolean =>
    bindings.some((each) => each.name === name && each.value.text === '0');

  const results = prints.filter((print) => !isInSearch(print) && !graph.repeats(print)).flatMap(namesIn);
  if (results.some(isCounter)) return 'count';
  // What the search returns may be a number or boards.
  if (prints.some((print) => !isInSearch(print) && namesIn(print).some((name) => searching.has(name))))
    return undefined;
  if (!prints.some((print) => isInLoop(print.part) || isInSearch(print))) return undefined;
  return descents.some(endsAtSuccess) ? 'one-board' : 'boards';
}
