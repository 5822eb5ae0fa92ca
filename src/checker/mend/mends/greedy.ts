// A loop that takes the first safe square of each row becomes a function that can go back, with the same statements.
import {
  bodiesOf,
  core,
  declaredIn,
  enclosing,
  has,
  isJump,
  loopAround,
  statementOf,
  statementsIn,
  within,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { isLocal, type Variable } from '../../syntax/variables';
import type { Draft } from '../draft';
import { blockOf, headOf, ifBlock, indentAt, insertBefore, lifted } from './layout';
import { allMarks, blanksOf } from './marks';
import { fill, type Change, type Mend } from './mend';

interface Greedy {
  /** The statement that goes through the rows, and its variable, first value and limit. */
  readonly rows: Part;
  readonly row: string;
  readonly first: string;
  readonly limit: string;
  readonly columns: Part;
  readonly test: Part;
  readonly placing: readonly Part[];
}

const BOUNDS = /range\((?:([^,]+), ?)?(.+)\):$|= ?([^;]+);\s*\w+ ?<(=?) ?([^;]+);/;

function greedyAround(draft: Draft, jump: Part): Greedy | undefined {
  const [test, columns] = [enclosing(jump, 'if'), loopAround(jump)];
  const outer = columns && loopAround(columns);
  const [rows, bounds] = [outer && statementOf(outer), outer && BOUNDS.exec(headOf(outer))];
  if (!test || !columns || !outer || !rows || !bounds || !contains(columns, test)) return undefined;
  const placing = bodiesOf(test)
    .slice(0, 1)
    .flatMap(statementsIn)
    .filter((each) => !isJump(each) && !/^\w+ = (?:true|1);?$/i.test(each.text));
  const row = declaredIn(outer)[0]?.text ?? /(\w+) ?=/.exec(headOf(outer))?.[1];
  const [, from = '0', to, start, orEqual, end = ''] = bounds;
  const isPlaced = allMarks(draft).some(
    ({ statement, collection }) =>
      placing.includes(statement) && !statement.text.startsWith(`${collection} `),
  );
  const limit = to ?? (orEqual ? `${end} + 1` : end);
  return row && isPlaced ? { rows, row, first: start ?? from, limit, columns, test, placing } : undefined;
}

function undoOf(draft: Draft, statement: Part): string[] {
  return allMarks(draft)
    .filter((mark) => mark.statement === statement)
    .flatMap(({ undos: [undo], collection, test }) => {
      const isEmptied = test && undo?.startsWith(`${test} =`) && blanksOf(draft, collection).includes('-1');
      return undo ? (isEmptied ? `${test} = -1` : undo) + draft.spelling.end : [];
    });
}

/** Where functions cannot be nested, what the loop uses of its function's variables is handed over. */
function handedOver(draft: Draft, { rows }: Greedy): Variable[] {
  const used = within(rows).flatMap((part) => draft.variables.of(part) ?? []);
  return draft.isInterpreted
    ? []
    : [...new Set(used)].filter((each) => isLocal(each) && !contains(rows, each.binding));
}

export function asParameter({ declared, name }: Variable): string {
  const plain = declared.replace(/\s*(?:=[^]*|\([^]*\))?;?$/, '');
  return /^(?:std::)?vector<[^&]*$/.test(plain) ? plain.replace(new RegExp(`${name}$`), `&${name}`) : plain;
}

function* rewritten(draft: Draft, greedy: Greedy): Iterable<Mend> {
  const { rows, row, first, limit, columns, test, placing } = greedy;
  const { routine, end, equals, variable } = draft.spelling;
  const name = ['place', 'place_from', 'go_on'].find((word) => !new RegExp(`\\b${word}\\b`).test(draft.code));
  const owner = enclosing(rows, 'function');
  if (!routine || !name || !rows.parent) return;
  const given = handedOver(draft, greedy).filter((each) => each.name !== row);
  const call = (at: string): string => `${name}(${[...given.map((each) => each.name), at].join(', ')})`;
  const block = (head: string, lines: readonly string[]): string => blockOf(draft, head, lines);
  const definition = (descent: string, opening: readonly string[], result: string): string =>
    block(
      fill(routine, name, [...given.map(asParameter), draft.isInterpreted ? row : `int ${row}`].join(', ')),
      [
        ifBlock(draft, `${row} ${equals} ${limit}`, [`return 1${end}`]),
        ...opening,
        block(headOf(columns), [
          block(headOf(test), [
            ...placing.map((each) => lifted(draft, each)),
            descent,
            ...placing.toReversed().flatMap((each) => undoOf(draft, each)),
          ]),
        ]),
        `return ${result}${end}`,
      ],
    );
  const counting = definition(
    `ways += ${call(`${row} + 1`)}${end}`,
    [fill(variable, 'ways', '0') + end],
    'ways',
  );
  const finding = definition(ifBlock(draft, `${call(`${row} + 1`)} > 0`, [`return 1${end}`]), [], '0');

  const mendWith = (defined: string, use: readonly string[], last: Part, cost: number): Mend => {
    const isNested = draft.isInterpreted || !owner;
    const text = [...(isNested ? [defined, ''] : []), ...use]
      .join('\n')
      .replaceAll(/\n(?=.)/g, `\n${indentAt(draft, rows.start)}`);
    const changes: Change[] = [
      ...(isNested ? [] : [insertBefore(draft, owner, [defined])]),
      { anchor: draft.root, start: rows.start, end: last.end, text },
    ];
    const at = within(test).find(({ role }) => role === 'break')?.start ?? rows.start;
    return {
      slip: 'greedy',
      cost,
      changes,
      at,
      before: headOf(columns),
      after: call(row),
      isEvident: true,
      isRewrite: true,
    };
  };
  const rest = statementsIn(rows.parent).filter(({ start }) => start >= rows.end);
  const [next, last = rows] = [rest[0], rest.at(-1)];
  const tally = [...within(rows), ...(next ? within(next) : [])].find(
    (part) =>
      /^\w+ ?(?:\+\+|\+= ?1)$/.test(part.text) &&
      has(part, 'update', 'assignment') &&
      !contains(columns, part) &&
      !headOf(core(rows)).includes(part.text),
  );
  if (tally) {
    const use = `${tally.parts[0]?.text ?? ''} += ${call(first)}${end}`;
    yield mendWith(counting, [use], next && contains(next, tally) ? next : rows, 1);
  } else if (next && /^return 1\b/.test(next.text))
    yield mendWith(counting, [`return ${call(first)}${end}`], next, 1);
  else if (next && /^return true/i.test(next.text))
    yield mendWith(finding, [`return ${call(first)} > 0${end}`], next, 1);
  else {
    const shown = rest.filter((each) => !isJump(each));
    const none = block('else', [fill(draft.spelling.say, 'No solution') + end]);
    const found = ifBlock(
      draft,
      `${call(first)} > 0`,
      shown.map((each) => lifted(draft, each)),
    );
    if (shown.length > 0) yield mendWith(finding, [found, none], shown.at(-1) ?? last, 1);
    yield mendWith(finding, [call(first) + end], rows, 1.2);
  }
}

export function* greedy(draft: Draft): Iterable<Mend> {
  if (draft.functions.recursiveCalls.length > 0) return;
  for (const jump of draft.withRole('break')) {
    const found = greedyAround(draft, jump);
    if (found) yield* rewritten(draft, found);
  }
}
