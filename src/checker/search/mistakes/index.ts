import { emptyBoard, squaresOf, type Square } from '../../../queens/position';
import type { Finding } from '../../report/findings';
import type { Remedy } from '../../report/explanation';
import type { Judge } from '../../judge/judge';
import { pictureOf } from '../../judge/problems/boardFaults';
import { sizesFrom } from '../../judge/problems/problem';
import { firstFailure, hasEnded, type CheckReport } from '../../report/report';
import type { Review } from '../../judge/review';
import type { FollowedSearch } from '../trace';
import type { Follower } from '../trace/follower';
import { diagnose, isWrong, MAX_MODELLED_SIZE, type Count, type Evidence } from './diagnosis';

/** Large enough to have solutions, and small enough for a trace to hold a wrong search. */
const TRACED_SIZES = [4, 5];

/** A mistake shows in a series, so the small sizes that were not run are run now, even past an early failure. */
async function countsOf(judge: Judge, { cases }: CheckReport): Promise<Count[]> {
  const results = [...cases];
  for (const n of [...sizesFrom(4, MAX_MODELLED_SIZE), 1, 2, 3]) {
    const known = cases.find((result) => result.n === n);
    const result = known ?? (await judge.run(emptyBoard(n))).result;
    if (!known) results.push(result);
    if (!hasEnded(result)) break;
  }
  return results
    .flatMap(({ n, expected, actual = '' }): Count[] =>
      /^-?\d+$/.test(actual) ? [{ n, expected, actual }] : [],
    )
    .sort((a, b) => a.n - b.n);
}

/** The boards that the program counts, where it can be followed to its end and they explain its answer. */
async function tracedBoards(follower?: Follower): Promise<Evidence['boards']> {
  const boards = new Map<number, (readonly Square[])[]>();
  for (const n of TRACED_SIZES) {
    const { explainsAnswer, moments = [] } = (await follower?.replay(emptyBoard(n))) ?? {};
    if (explainsAnswer)
      boards.set(
        n,
        moments.flatMap(({ step }) => (step.kind === 'count' ? [step.queens] : [])),
      );
  }
  return boards;
}

/** What the counts show by themselves, whatever its cause. */
async function symptomOf(
  judge: Judge,
  counts: readonly Count[],
  failedAt: number,
  isExplained: boolean,
): Promise<Finding[]> {
  // The N of the headline, where that has a count, and not a smaller one that nobody asked for.
  const first = [...counts.filter(({ n }) => n === failedAt), ...counts].find(isWrong);
  const searched = counts.filter(({ n }) => n >= 4);
  const [smallest] = searched;
  if (smallest && searched.length > 2 && searched.every(({ actual }) => actual === '0')) {
    const board = emptyBoard(smallest.n);
    const [missed = []] = await judge.oracle.solutions(board, { offset: 0, limit: 1 });
    return [
      {
        code: 'finds-nothing',
        isExplained,
        picture: isExplained ? undefined : pictureOf('missed', squaresOf(missed), board),
      },
    ];
  }
  if (!first || isExplained) return [];
  return [{ code: Number(first.actual) > Number(first.expected) ? 'too-many' : 'too-few', ...first }];
}

/** Says why counts are wrong, as far as the search and the `slips` that a fix undoes bear that out. */
export async function nameMistakes(
  judge: Judge,
  { report, keepsState, ignoresInput, overrunsArray }: Review,
  search: FollowedSearch | undefined,
  { slips = [], findings = [] }: Partial<Remedy> = {},
): Promise<Finding[]> {
  const { positions, keepsToSizes, question } = judge.shape.problem;
  const failure = firstFailure(report.cases);
  if (!failure || keepsState || ignoresInput || (positions ?? keepsToSizes ?? question.asks === 'one-board'))
    return [];
  const counts = await countsOf(judge, report);
  if (!counts.some(isWrong)) return [];

  const wrongStep = search?.wrongStep?.code;
  const isUnfinished = findings.some(({ code }) => code === 'never-goes-deeper');
  // What is not a board at all may have been counted in any way.
  const isMiscounted =
    wrongStep === 'loses-the-count' && report.findings.some(({ code }) => code === 'invalid-board');
  const codes =
    isUnfinished || isMiscounted
      ? []
      : diagnose({ counts, boards: await tracedBoards(search?.follower), wrongStep, slips });
  const isExplained = codes.length > 0 || wrongStep !== undefined || slips.length > 0 || overrunsArray;
  return [
    ...codes.map((code) => ({ code }) as Finding),
    ...(await symptomOf(judge, counts, failure.n, isExplained)),
  ];
}
