// Stage 1. In place of printing the count, the program asks its safety test about the squares of a small search.
import { emptyBoard, range, squaresOf } from '../../queens/position';
import { Hearing, type HearingContext } from '../judge/hearing';
import type { Judge } from '../judge/judge';
import type { Spelling } from '../languages/mending';
import { draftOf } from '../mend/draft';
import { stepFindings } from '../mend/findings';
import { questionsFor, type SquareQuestion } from '../mend/loneTest';
import { proposeMends } from '../mend/mends';
import { fill } from '../mend/mends/mend';
import { variantOf } from '../mend/repair';
import { Revision } from '../mend/revision';
import { versionAfter } from '../mend/version';
import type { PipelineOptions } from '../pipeline';
import type { Finding } from '../report/findings';
import type { CheckReport } from '../report/report';
import { statementOf } from '../syntax/parts';
import { contains } from '../syntax/span';
import { replacing, type StagedFile } from './stagedFile';

const [SIZE, MOST_EDITS, STEPS] = [5, 300, 100_000];
const [ASKED, YES] = ['@asked', '@yes'];
const QUESTIONS = questionsFor(SIZE);

const entriesOf = ({ board }: SquareQuestion): number[] => range(SIZE).map((row) => board[row] ?? -1);

function asking({ test, pieces }: StagedFile, { say, when, end }: Spelling): string[] {
  return QUESTIONS.flatMap((question, index) => {
    const before = entriesOf(QUESTIONS[index - 1] ?? question);
    const call = `${test.name}(${pieces.passed}, ${question.board.length}, ${question.column})`;
    return [
      ...entriesOf(question).flatMap((column, row) =>
        column === before[row] ? [] : `queens[${row}] = ${column}${end}`,
      ),
      fill(say, ASKED) + end,
      fill(when, call, fill(say, YES) + end),
    ];
  });
}

/** The questions that are answered wrongly. Undefined unless all are answered. */
function errorsIn(stdout: string): SquareQuestion[] | undefined {
  const answers = stdout.split(ASKED).slice(1);
  if (answers.length !== QUESTIONS.length) return undefined;
  return QUESTIONS.filter(({ isFree }, index) => answers[index]?.includes(YES) !== isFree);
}

/** One edit of the test after which it answers every question rightly. */
async function findStep(file: StagedFile, judge: Judge): Promise<Finding[]> {
  const draft = await draftOf(file.source, judge.program.language, judge.shape.calling);
  const test = draft?.functions.byName.get(file.test.name);
  const count = draft?.functions.byName.get(file.countAll.name);
  const call = draft?.functions.calls.find((each) => draft.functions.calledBy(each) === count);
  const printing = call && statementOf(call);
  if (!draft || !test || !printing) return [];
  const mends = proposeMends(draft)
    .filter(({ changes }) => changes.every((each) => contains(test, each)))
    .slice(0, MOST_EDITS);
  const batch = await judge.copies.batch(draft, new Map(mends.map((mend) => [mend, variantOf([mend])])), [
    replacing(draft.text, printing, asking(file, draft.spelling)),
  ]);
  const outcomes = await batch?.run(mends, judge.inputFor([emptyBoard(SIZE)]), STEPS);
  const cure = mends.find((mend) => errorsIn(outcomes?.get(mend)?.stdout ?? '')?.length === 0);
  const own = { revision: new Revision(file.source.text), step: 0, faults: [] };
  return cure
    ? stepFindings(file.source, { ...versionAfter(own, draft, [cure], ['safety']), isCure: true })
    : [];
}

/** Its verdict is `accepted` if every answer is right. Throws a `Refusal` if the program cannot be run. */
export async function trySafetyTest(
  file: StagedFile,
  spelling: Spelling,
  context: HearingContext,
  { limits, repair }: PipelineOptions,
): Promise<CheckReport> {
  const { source, test, printing } = file;
  const asked = source.edit([replacing(source.text, printing, asking(file, spelling))]);
  const hearing = new Hearing(asked, context, { shape: 'stdin', sizes: [SIZE], limits });
  const judge = await hearing.open();
  const { outcome, result, fault } = await judge.run(emptyBoard(SIZE));
  const report = { ...hearing.live.report, stage: 'done', sizes: [], findings: [] } as const;
  const errors = errorsIn(outcome.stdout);
  if (!errors || outcome.failure || outcome.exceeded) {
    const didEnd = !outcome.failure && !outcome.exceeded;
    return didEnd
      ? { ...report, verdict: 'inconclusive' }
      : { ...report, verdict: result.verdict, findings: fault ? [fault] : [] };
  }

  const [error] = errors.toSorted((a, b) => a.board.length - b.board.length);
  if (!error) return { ...report, verdict: 'accepted' };
  const { board, column, isFree } = error;
  const steps = repair === false ? [] : await findStep(file, judge);
  const wrong: Finding = {
    code: 'safety-test-wrong',
    name: test.name,
    call: `${test.name}([${entriesOf(error).join(', ')}], ${board.length}, ${column})`,
    isFree,
    picture: { kind: 'accepted', n: SIZE, queens: [...squaresOf(board), [board.length, column]] },
    line: steps.length > 0 ? undefined : source.lineAt(test.start),
  };
  return { ...report, verdict: 'wrong-answer', findings: [...steps, wrong] };
}
