// The first call of a search that fills every row itself: one call, for the first row.
import { edited } from '../../syntax/edits';
import {
  argumentsOf,
  bodiesOf,
  calleeText,
  core,
  has,
  statementOf,
  statementsIn,
  within,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { loopsAround } from '../anatomy';
import type { Draft } from '../draft';
import { headOf, lifted } from '../mends/layout';
import { rewrite, type Mend } from '../mends/mend';
import { parametersOf } from '../mends/names';
import { countingOf, wordsIn } from './counting';
import { callsOf, type Frame } from './frames';
import { relaid } from './relaid';

/** In place of the loops that start a search from each square. What they set up for it stays. */
function withoutLoops(draft: Draft, { search, depth }: Frame, call: Part, loops: readonly Part[]): Mend[] {
  const [statement, outermost] = [statementOf(call), statementOf(loops.at(-1) ?? call)];
  if (!statement || !outermost || has(core(statement), 'loop')) return [];
  const counters = loops.map((loop) => countingOf(loop).counter);
  const counts = ({ text }: Part): boolean => wordsIn(text).some((word) => counters.includes(word));
  const isPlain = !has(core(statement), 'if');
  const given = parametersOf(draft, search).map((_, index) => {
    const own = argumentsOf(call)[index];
    return index === depth?.index ? depth.start : own && !counts(own) ? own.text : '0';
  });
  const after = `${calleeText(call)}(${given.join(', ')})`;
  const start = isPlain
    ? edited(draft.text, [{ ...call, text: after }], statement)
    : after + draft.spelling.end;
  const setUp = loops
    .toReversed()
    .flatMap(bodiesOf)
    .flatMap(statementsIn)
    .filter((each) => each.end <= call.start && has(core(each), 'declaration', 'assignment'))
    .filter((each) =>
      within(each).some((part) => draft.variables.isBinding(part) && draft.sortOf(part) === 'collection'),
    );
  const lines = [...setUp.map((each) => lifted(draft, each)), start];
  const words = { slip: 'start-once', before: headOf(core(outermost)), after } as const;
  return [{ ...relaid(draft, [outermost], lines), ...words, at: outermost.start }];
}

/** Undefined stands for the learner's own start. */
export function startsOf(draft: Draft, frame: Frame): (Mend | undefined)[] {
  const { search, depth } = frame;
  const [call] = callsOf(draft, search).opening.filter(
    (each) => draft.parts.includes(each) && !contains(search, each),
  );
  if (!call) return [undefined];
  const given = depth && argumentsOf(call)[depth.index];
  const loops = loopsAround(call);
  return [
    undefined,
    ...(given && given.text !== depth.start ? [rewrite(draft, given, depth.start, 'wrong-value', 0.3)] : []),
    ...loops.flatMap((_, index) => withoutLoops(draft, frame, call, loops.slice(0, index + 1))),
  ];
}
