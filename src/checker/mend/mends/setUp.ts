// What a program must do before its search, and has left out: make the board, and call the search.
import { bodiesOf, core, isJump, statementsIn, type Part } from '../../syntax/parts';
import { depthOf, isLocal, type Variable } from '../../syntax/variables';
import { anatomyOf, missingStart } from '../anatomy';
import type { Draft } from '../draft';
import { SIZE_NAME } from './bounds';
import { insertAfter, insertBefore } from './layout';
import { fill, type Mend } from './mend';
import { parametersOf } from './names';

/** A field that is indexed, and that nothing gives a size. */
function* unmadeBoards(draft: Draft, { name, declared, initial }: Variable): Iterable<Mend> {
  const isMade = new RegExp(
    String.raw`\b${name}\s*(?:=[^=]|\.(?:resize|assign|push|emplace))|[:,]\s*${name}\s*[({]`,
  );
  const [call] = draft.functions.openingCalls;
  const owner = call && draft.functions.ownerOf(call);
  const [first] = owner ? bodiesOf(owner).flatMap(statementsIn) : [];
  const size = owner && parametersOf(draft, owner).find((each) => draft.sortOfVariable(each) === 'number');
  if (initial || isMade.test(draft.code) || !first || !size) return;
  for (const { of, make } of draft.spelling.sizings ?? []) {
    const element = of.exec(declared)?.[1];
    if (!element) continue;
    const after = fill(make, name, size.name, element) + draft.spelling.end;
    const changes = [insertBefore(draft, first, [after])];
    const at = draft.variables.all.find((each) => each.name === name)?.binding.start ?? first.start;
    yield {
      slip: 'no-first-value',
      cost: 0.6,
      changes,
      at,
      before: name,
      after,
      isEvident: true,
      isComplainedOf: true,
    };
    return;
  }
}

/** The last statement that runs, in `main` or in the file. */
function lastToRun(draft: Draft): Part | undefined {
  const main = draft.functions.byName.get('main');
  if (main)
    return bodiesOf(main)
      .flatMap(statementsIn)
      .findLast((each) => !isJump(each));
  const last = draft.statements.findLast(({ parent }) => parent === draft.root);
  return last?.text.includes('__name__') ? bodiesOf(core(last)).flatMap(statementsIn).at(-1) : last;
}

function* missingCalls(draft: Draft): Iterable<Mend> {
  const [{ search }, [missing], last] = [anatomyOf(draft), missingStart(draft), lastToRun(draft)];
  if (!search || missing?.code !== 'never-called' || !last) return;
  const visible = draft.variables.all.filter(
    ({ scope }) => scope.start <= last.start && last.end <= scope.end,
  );
  const size = visible.find(({ name }) => SIZE_NAME.test(name))?.name;
  const { newBoards = [], print, end } = draft.spelling;
  const given = parametersOf(draft, search).map((parameter) => {
    const { name } = parameter;
    if (visible.some((each) => each.name === name)) return name;
    if (SIZE_NAME.test(name)) return size;
    if (draft.sortOfVariable(parameter) === 'number') return '0';
    // A list that is never added to is filled by index.
    const board =
      newBoards[depthOf(parameter) || Number(!new RegExp(`\\b${name}\\.\\w+\\(`).test(search.text))];
    return board && size && fill(board, size);
  });
  if (given.includes(undefined)) return;
  const call = `${missing.name}(${given.join(', ')})`;
  for (const action of draft.resultOf(search) === 'number' ? [fill(print, call), call] : [call]) {
    const changes = [insertAfter(draft, last, [action + end])];
    yield {
      slip: 'missing-start',
      cost: 0.8,
      changes,
      at: last.end - 1,
      before: missing.name,
      after: action,
      isRewrite: true,
      isEvident: true,
    };
  }
}

export function* setUp(draft: Draft): Iterable<Mend> {
  for (const variable of draft.variables.all)
    if (!isLocal(variable) && depthOf(variable) > 0) yield* unmadeBoards(draft, variable);
  yield* missingCalls(draft);
}
