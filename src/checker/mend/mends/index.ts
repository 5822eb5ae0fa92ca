import type { Complaint } from '../complaints';
import type { Draft } from '../draft';
import { linesChanged, merged } from '../../syntax/edits';
import { enclosing, isStatement, lastNameIn, statementOf, within, type Part } from '../../syntax/parts';
import { inOrder, overlap } from '../../syntax/span';
import { hasNoTypeYet } from '../../syntax/variables';
import { attacks } from './attacks';
import { conditions } from './conditions';
import { declarations } from './declarations';
import { grouping } from './grouping';
import { guards } from './guards';
import { jumps } from './jumps';
import { goals } from './goals';
import { greedy } from './greedy';
import { grids } from './grids';
import { rows } from './rows';
import { unknownNames } from './unknownNames';
import { foreignForms } from './building';
import { marks, missingEntries, skippedUndos } from './marks';
import { grouped, together, type Change, type Mend, type Proposer } from './mend';
import { moves } from './moves';
import { names } from './names';
import { omissions } from './omissions';
import { operators } from './operators';
import { placings } from './placings';
import { resets } from './resets';
import { setUp } from './setUp';
import { sizes } from './sizes';
import { isTarget, values } from './values';

const PROPOSERS: readonly Proposer[] = [
  unknownNames,
  foreignForms,
  rows,
  greedy,
  grids,
  goals,
  skippedUndos,
  missingEntries,
  declarations,
  setUp,
  sizes,
  operators,
  values,
  names,
  grouping,
  conditions,
  attacks,
  guards,
  jumps,
  marks,
  placings,
  omissions,
  resets,
  moves,
];

/** Past so many lines, each makes an ordinary slip less likely. */
const USUAL_LINES = 3;
const COST_OF_A_LINE = 0.15;
const MOST_LINES = 12;

export function canCombine(changes: readonly Change[]): boolean {
  const sorted = inOrder(changes);
  return !sorted.some((change, index) => sorted.slice(0, index).some((other) => overlap(change, other)));
}

function weighedBySize({ text }: Draft, mend: Mend): Mend[] {
  const lines = mend.isLarge || mend.isEvident || mend.isWorthABuild ? 0 : linesChanged(text, mend.changes);
  return lines > MOST_LINES
    ? []
    : [{ ...mend, cost: mend.cost + COST_OF_A_LINE * Math.max(0, lines - USUAL_LINES) }];
}

/** The same slip in two or three places, as in a mark, its test and its undo. */
function repeated(draft: Draft, mends: readonly Mend[]): Mend[] {
  const simple = mends.filter(
    ({ changes }) => changes.length === 1 && changes.every(({ anchor }) => !isStatement(anchor)),
  );
  const bySameWords = grouped(simple, ({ slip, before, after }) => [slip, before, after].join('\n'));
  const bySameEdit = grouped(simple, ({ slip, changes }) =>
    changes.map(({ start, end, text }) => [slip, draft.text.slice(start, end), text].join('\n')).join(),
  );
  const onOneLine = bySameEdit.flatMap((group) => grouped(group, ({ at }) => draft.lineAt(at)));
  return [
    ...bySameWords.flatMap((group) => together(group, (group[0]?.cost ?? 0) + 0.3)),
    ...[...bySameEdit, ...onOneLine].flatMap((group) => together(group, (group[0]?.cost ?? 0) + 0.9)),
  ];
}

/** Behind a switch, such an edit would give the variable another type in every copy. */
function retypesVariable(draft: Draft, { slip, changes }: Mend): boolean {
  if (!draft.scoping.infersNumbers || slip === 'ignored-result') return false;
  return changes.some(({ anchor, start, end, text }) => {
    const [old, added] = [draft.text.slice(start, end), text].map(
      (code): string[] => code.match(/[\p{L}\p{N}_]+/gu) ?? [],
    );
    const brought = draft
      .numbersAt(anchor)
      .filter(({ name }) => added?.includes(name) && !old?.includes(name));
    const beside = within(anchor.parent ?? anchor).flatMap((part) => draft.variables.of(part) ?? []);
    return (
      (!isStatement(anchor) || anchor.parts.length === 0) &&
      brought.length > 0 &&
      [...brought, ...beside].some(hasNoTypeYet)
    );
  });
}

/** A compiler wants a constant field set exactly once, and blames some other line if it is not. */
function disturbsConstant(draft: Draft, { changes }: Mend): boolean {
  const setsConstant = (part: Part): boolean =>
    part.role === 'name' &&
    isTarget(part) &&
    !draft.variables.isBinding(part) &&
    draft.variables.all.some(
      ({ name, declared }) => name === lastNameIn(part.text) && /\bfinal\b/.test(declared),
    );
  return (
    !draft.isInterpreted &&
    changes.some(({ anchor }) =>
      within((enclosing(anchor, 'function') && statementOf(anchor)) ?? anchor).some(setsConstant),
    )
  );
}

function* distinct(draft: Draft, mends: readonly Mend[]): Iterable<Mend> {
  const seen = new Set<string>();
  for (const mend of mends.toSorted((a, b) => a.cost - b.cost)) {
    const edits = merged(mend.changes);
    const key = JSON.stringify(edits);
    const isIdle = edits.every(({ start, end, text }) => draft.text.slice(start, end) === text);
    if (seen.has(key) || isIdle || !edits.every((edit) => draft.inSource(edit))) continue;
    seen.add(key);
    if (canCombine(mend.changes) && !retypesVariable(draft, mend) && !disturbsConstant(draft, mend))
      yield mend;
  }
}

/** Every edit that might take the program a step further, the likeliest first. */
export function proposeMends(
  draft: Draft,
  complaints: readonly Complaint[] = [],
  surchargeOf: (mend: Mend) => number = () => 0,
): Mend[] {
  const mends = PROPOSERS.flatMap((propose) => [...propose(draft, complaints)]);
  const weighed = [...mends, ...repeated(draft, mends)]
    .flatMap((mend) => weighedBySize(draft, mend))
    .map((mend) => ({ ...mend, cost: mend.cost + surchargeOf(mend) }));
  return [...distinct(draft, weighed)];
}
