import { callGraphOf } from './callGraph';
import { isInLoop, outlineOf, type Mention } from './outline';
import { statementOf } from './parts';
import type { Source } from './source';
import { contains } from './span';

const PRINTS = /^(?:p?print(?:f|ln)?|Print(?:f|ln)?|log|write|puts|putchar|cout)$/;

/** Where a program names one of the usual ways to print. */
export function printsIn(source: Source): Mention[] {
  return outlineOf(source).mentions.filter(({ name }) => PRINTS.test(name));
}

/** The names that follow a print in its statement. */
export function namesPrintedBy(source: Source, { part }: Mention): string[] {
  const printed = { start: part.end, end: (statementOf(part) ?? part).end };
  return outlineOf(source).mentions.flatMap((each) => (contains(printed, each) ? each.name : []));
}

/** Whether a function may print more than a fixed message. */
export function mayPrintAnswer(source: Source, routine: string): boolean {
  const graph = callGraphOf(source);
  const reached = graph.calledFrom([routine]);
  return printsIn(source).some(
    (print) =>
      reached.has(print.within?.name ?? '') &&
      (isInLoop(print.part) || namesPrintedBy(source, print).some((name) => !/^(?:std|endl)$/.test(name))),
  );
}
