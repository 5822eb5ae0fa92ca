// A program that crashes or finds nothing does not show what it answers with, but its text usually does.
import { callGraphOf } from '../../syntax/callGraph';
import { isInLoop, outlineOf, type Call, type Mention } from '../../syntax/outline';
import { bodiesOf, conditionOf, enclosing, statementOf, within } from '../../syntax/parts';
import { printsIn } from '../../syntax/prints';
import type { Source } from '../../syntax/source';
import { contains } from '../../syntax/span';
import type { Asks } from '../problems/problem';

/** `if (place(row + 1)) return true;` */
function endsAtSuccess({ part }: Call): boolean {
  const branch = enclosing(part, 'if');
  const [condition, [body] = []] = branch ? [conditionOf(branch), bodiesOf(branch)] : [];
  return (
    condition !== undefined &&
    contains(condition, part) &&
    body !== undefined &&
    within(body).some(({ role }) => role === 'return')
  );
}

/** Undefined where the text does not tell. */
export function intendedAnswer(source: Source): Asks | undefined {
  const { calls, bindings, mentions } = outlineOf(source);
  const graph = callGraphOf(source);
  const descents = calls.filter(({ name, within }) => within?.name === name);
  if (descents.length === 0) return undefined;
  const searching = graph.callersOf(descents.map(({ name }) => name));
  const { search } = graph;
  const isInSearch = ({ within }: Mention): boolean => search.has(within?.name ?? '');
  const prints = printsIn(source).filter((print) => graph.runs(print) || isInSearch(print));
  const namesIn = ({ part }: Mention): string[] =>
    mentions.flatMap((each) => (contains(statementOf(part) ?? part, each) ? each.name : []));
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
