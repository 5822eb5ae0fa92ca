// For a search that tries every row at every depth, and so reaches each board in every order.
import {
  bodiesOf,
  declaredIn,
  headerOf,
  statementOf,
  statementsIn,
  within,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { anatomyOf, loopsAround } from '../anatomy';
import type { Draft } from '../draft';
import { limitsAt } from './bounds';
import { headOf, indentAt, lifted } from './layout';
import { allMarks } from './marks';
import { fill, rewrite, type Mend } from './mend';
import { parametersOf } from './names';

const COUNTING = /^for\s*\(?\s*([^;=]*?\w\s*:?=)\s*([^;]*);/;

/** The numbers that may say how many queens stand. */
export function depthsIn(draft: Draft, search: Part, at: Part): string[] {
  const [limit] = limitsAt(draft, at);
  const numbers = parametersOf(draft, search).filter(
    (each) => each !== limit && (draft.sortOfVariable(each) ?? 'number') === 'number',
  );
  const grown = allMarks(draft).filter(
    ({ statement }) => contains(search, statement) && /\.(?:append|push|add)/.test(statement.text),
  );
  const { length } = draft.spelling;
  return [
    ...new Set([
      ...numbers.map(({ name }) => name),
      ...grown.map(({ collection }) => fill(length, collection)),
    ]),
  ];
}

/** The loop over rows gives way to the one row that is next. */
function* oneRow(draft: Draft, depths: readonly string[], rows: Part): Iterable<Mend> {
  const [[body], statement, head] = [bodiesOf(rows), statementOf(rows), headOf(rows)];
  const [name] = declaredIn(rows);
  const [, declaration, first] = COUNTING.exec(head) ?? [];
  if (!body || !statement || !(declaration ?? name)) return;
  const collection = /\bin (?:sorted\(|list\()?([\w.]+)\)?:/.exec(head)?.[1];
  const start = first ?? /range\(([^,]+),/.exec(head)?.[1] ?? '0';
  if (!/^[01]$/.test(start)) return;
  const isFromOne = first === '1' || /range\(1,|in 1\b/.test(head);
  const values = depths.flatMap((depth) => (isFromOne ? [`${depth} + 1`, depth] : [depth]));
  for (const value of collection ? [`min(${collection})`] : values) {
    const after =
      (declaration ? `${declaration} ${value}` : fill(draft.spelling.variable, name?.text ?? '', value)) +
      draft.spelling.end;
    const lines = [after, ...statementsIn(body).map((each) => lifted(draft, each))].join('\n');
    const text = lines.replaceAll(/\n(?=.)/g, `\n${indentAt(draft, statement.start)}`);
    yield {
      ...rewrite(draft, statement, text, 'every-row', 1.3),
      at: rows.start,
      before: head,
      after,
      isWorthABuild: true,
      isRewrite: true,
    };
  }
}

/** One loop over all the squares starts after the last queen. */
function* laterSquares(draft: Draft, search: Part, sweep: Part): Iterable<Mend> {
  const head = headerOf(sweep);
  const heading = within(sweep).filter(({ end }) => end <= sweep.start + head.length);
  const zero = heading.find(({ text }) => text === '0');
  const range = heading.find(({ role, parts }) => role === 'arguments' && parts.length === 1)?.parts[0];
  for (const depth of head.includes('*') ? depthsIn(draft, search, sweep) : [])
    for (const start of [`${depth} + 1`, depth]) {
      if (zero) yield rewrite(draft, zero, start, 'earlier-squares', 1.3);
      else if (range) yield rewrite(draft, range, `${start}, ${range.text}`, 'earlier-squares', 1.3);
    }
  const { rest } = draft.spelling;
  const [, index, item = '', list = ''] =
    /(?:(\w+), )?(\w+) (?:in|of) (?:enumerate\()?(\w+)\)?\s*[:{]?\s*$/.exec(head) ?? [];
  const uses = bodiesOf(sweep)
    .flatMap(within)
    .filter(({ role, text }) => role === 'name' && text === list);
  for (const use of rest ? uses : [])
    yield rewrite(
      draft,
      use,
      fill(rest?.after ?? '', list, index ?? fill(rest?.indexOf ?? '', list, item)),
      'earlier-squares',
      1.3,
    );
}

export function* rows(draft: Draft): Iterable<Mend> {
  const { search, descent, counted } = anatomyOf(draft);
  const [sweep, outer] = descent ? loopsAround(descent) : [];
  if (search && outer) yield* oneRow(draft, depthsIn(draft, search, outer), outer);
  else if (search && sweep) yield* laterSquares(draft, search, sweep);
  // With a stack or a queue in place of recursion, the depth is the length that is compared with N.
  for (const [, rows, driving] of counted.map(loopsAround)) {
    const depth = driving?.text.match(/(len\(\w+\)|\w+\.(?:length|size\(\))) ?===? ?[A-Za-z]/)?.[1];
    if (rows && depth) yield* oneRow(draft, [depth], rows);
  }
}
