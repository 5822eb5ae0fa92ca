// A file that has a safety test and no search yet. The test is asked about small positions, and mended alone.
import { attacksOn } from '../../queens/attacks';
import { emptyBoard, range, squaresOf, type Square } from '../../queens/position';
import type { Judge } from '../judge/judge';
import { fixedSizes } from '../judge/recognition/fixedSizes';
import type { Finding } from '../report/findings';
import type { Variant } from '../run/copies/variant';
import { isInLoop } from '../syntax/outline';
import { contains } from '../syntax/span';
import type { Variable } from '../syntax/variables';
import { draftOf, type Draft } from './draft';
import { stepFindings } from './findings';
import { proposeMends } from './mends';
import { fill } from './mends/mend';
import { parametersOf } from './mends/names';
import { variantOf } from './repair';
import { Revision } from './revision';
import { versionAfter } from './version';

export interface SquareQuestion {
  /** The columns of the queens in the rows above. */
  readonly board: readonly number[];
  readonly column: number;
  readonly isFree: boolean;
}

/** One way in which a test may want to be asked. */
interface Form {
  readonly call: (question: SquareQuestion) => string;
  readonly isTransposed: boolean;
}

const [USUAL_SIZE, LARGEST_SIZE, MOST_QUESTIONS, MOST_EDITS, STEPS] = [5, 8, 220, 300, 100_000];
/** Below this share of right answers, it may be the way of asking that is wrong. */
const UNDERSTOOD = 0.7;
const SIZE_NAME = /^(?:n|size|board_?size)$/i;

export function questionsFor(n: number, board: readonly number[] = []): SquareQuestion[] {
  const row = range(board.length < n ? n : 0).map((column) => ({
    ...{ board, column },
    isFree: attacksOn([board.length, column], squaresOf(board)).length === 0,
  }));
  return [
    ...row,
    ...row.flatMap(({ column, isFree }) => (isFree ? questionsFor(n, [...board, column]) : [])),
  ];
}

const listOf = (items: readonly unknown[]): string => `[${items.join(', ')}]`;

function formsFor(draft: Draft, name: string, parameters: readonly Variable[], n: number): Form[] {
  const board = parameters.find(
    (each) => draft.sortOfVariable(each) !== 'number' && !SIZE_NAME.test(each.name),
  );
  const numbers = parameters.filter((each) => each !== board && !SIZE_NAME.test(each.name));
  const form = (
    shown: (question: SquareQuestion) => string,
    at: (question: SquareQuestion) => number[],
    isTransposed = false,
  ): Form => ({
    isTransposed,
    call: (question) => {
      const given = parameters.map((each) =>
        each === board ? shown(question) : (at(question)[numbers.indexOf(each)] ?? n),
      );
      return `${name}(${given.join(', ')})`;
    },
  });
  const square = ({ board: { length }, column }: SquareQuestion): number[] => [length, column];
  const turned = (question: SquareQuestion): number[] => square(question).reverse();
  const plain = (question: SquareQuestion): string => listOf(question.board);
  const placed = (question: SquareQuestion): string => listOf([...question.board, question.column]);
  const padded = (question: SquareQuestion): string =>
    listOf(range(n).map((row) => question.board[row] ?? -1));
  const fromOne = (question: SquareQuestion): string =>
    listOf([0, ...question.board.map((column) => column + 1)]);
  const pairs = (question: SquareQuestion): string => listOf(squaresOf(question.board).map(listOf));
  const grid =
    ([queen, blank]: readonly string[], isTransposed: boolean) =>
    (question: SquareQuestion) =>
      listOf(
        range(n).map((a) =>
          listOf(
            range(n).map((b) =>
              (isTransposed ? question.board[b] === a : question.board[a] === b) ? queen : blank,
            ),
          ),
        ),
      );
  if (!board || numbers.length > 2) return [];
  if (numbers.length < 2) return [form(plain, turned), form(placed, square)];
  return [
    ...[plain, padded, pairs].flatMap((shown) => [form(shown, square), form(shown, turned)]),
    form(fromOne, (question) => square(question).map((index) => index + 1)),
    ...[
      ['1', '0'],
      ['"Q"', '"."'],
    ].flatMap((marks) => [form(grid(marks, false), square), form(grid(marks, true), turned, true)]),
  ];
}

/** The one function that gives a yes or no about a board, in a file where nothing asks it again and again. */
function loneTestIn(draft: Draft): string | undefined {
  const { byName, calls, recursiveCalls } = draft.functions;
  if (!draft.isInterpreted || recursiveCalls.length > 0 || calls.some(isInLoop)) return undefined;
  const tests = [...byName].filter(([, owner]) => {
    const isHelper = calls.some(
      (call) => draft.functions.calledBy(call) === owner && draft.functions.ownerOf(call),
    );
    return !isHelper && draft.resultOf(owner) === 'truth' && owner.parent?.parent?.role !== 'class';
  });
  return tests.length === 1 ? tests[0]?.[0] : undefined;
}

/** Undefined unless the file is such a test, and a way to ask it was found. */
export async function examineLoneTest(judge: Judge, mayMend: boolean): Promise<Finding[] | undefined> {
  const { source, language } = judge.program;
  const draft = judge.shape.calling.function
    ? undefined
    : await draftOf(source, language, judge.shape.calling);
  const name = draft && loneTestIn(draft);
  const test = name && draft.functions.byName.get(name);
  if (!draft || !name || !test) return undefined;
  const n = fixedSizes(source).find((size) => size.n >= 4 && size.n <= LARGEST_SIZE)?.n ?? USUAL_SIZE;
  const questions = questionsFor(n).slice(0, MOST_QUESTIONS);
  const { print, choice = '', end } = draft.spelling;
  const asking = ({ call }: Form): Variant['changes'] => {
    const lines = questions.map(
      (question) => `\n${fill(print, fill(choice, call(question), '"@yes"', '"@no"'))}${end}`,
    );
    return [{ anchor: draft.root, start: draft.text.length, end: draft.text.length, text: lines.join('') }];
  };
  /** For each copy that answers every question, whether it said yes to each. */
  const answersOf = async <Key>(
    variants: Map<Key, Variant>,
    common?: Variant['changes'],
  ): Promise<[Key, boolean[]][]> => {
    const batch = await judge.copies.batch(draft, variants, common);
    const outcomes = (await batch?.run([...variants.keys()], judge.inputFor([emptyBoard(n)]), STEPS)) ?? [];
    return [...outcomes]
      .map(([key, outcome]): [Key, boolean[]] => [
        key,
        (outcome?.stdout.match(/@yes|@no/g) ?? []).map((word) => word === '@yes'),
      ])
      .filter(([, answers]) => answers.length === questions.length);
  };
  const errorsIn = (answers: readonly boolean[], yesIsFree: boolean): SquareQuestion[] =>
    questions.filter(({ isFree }, index) => (answers[index] === yesIsFree) !== isFree);

  const forms = formsFor(draft, name, parametersOf(draft, test), n);
  const [best] = (
    await answersOf(new Map(forms.map((form) => [form, { changes: asking(form), changesFlow: false }])))
  )
    // A test that gives one answer to everything shows nothing of how it is to be asked.
    .filter(([, answers]) => new Set(answers).size > 1)
    .flatMap(([form, answers]) =>
      [true, false].map((yesIsFree) => ({ form, yesIsFree, errors: errorsIn(answers, yesIsFree) })),
    )
    .sort((a, b) => a.errors.length - b.errors.length);
  if (!best || best.errors.length > (1 - UNDERSTOOD) * questions.length) return undefined;
  const { form, yesIsFree, errors } = best;
  const [error] = errors.toSorted((a, b) => a.board.length - b.board.length);
  if (!error) return [{ code: 'safety-test-right', name, positions: questions.length }];

  const mends = mayMend
    ? proposeMends(draft).filter(({ changes }) => changes.every((each) => contains(test, each)))
    : [];
  const copies = new Map(mends.slice(0, MOST_EDITS).map((mend) => [mend, variantOf([mend])]));
  const [cure] =
    (await answersOf(copies, asking(form))).find(
      ([, answers]) => errorsIn(answers, yesIsFree).length === 0,
    ) ?? [];
  const own = { revision: new Revision(source.text), step: 0, faults: [] };
  const steps = cure
    ? stepFindings(source, { ...versionAfter(own, draft, [cure], ['safety']), isCure: true })
    : [];
  const seen = ([row, column]: Square): Square => (form.isTransposed ? [column, row] : [row, column]);
  const square = seen([error.board.length, error.column]);
  const picture = { kind: 'accepted', n, queens: [...squaresOf(error.board).map(seen), square] } as const;
  const line = cure ? undefined : draft.lineAt(test.start);
  return [
    ...steps,
    { code: 'safety-test-wrong', name, call: form.call(error), isFree: error.isFree, picture, line },
  ];
}
