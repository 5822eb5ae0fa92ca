// A program that is given N as an argument, or by a call, answers in the same ways as one that reads it.
import { emptyBoard } from '../../../queens/position';
import { Refusal } from '../../report/verdict';
import type { RunOutcome } from '../../run/build';
import { faultMessage } from '../../run/messages';
import type { Program } from '../../run/program';
import type { Runner } from '../../run/runner';
import { argumentReads } from '../../syntax/argumentReads';
import { outlineOf } from '../../syntax/outline';
import { mayPrintAnswer } from '../../syntax/prints';
import type { Source } from '../../syntax/source';
import { contains } from '../../syntax/span';
import { inputOf, type Calling } from '../calling/calling';
import { linesOf } from '../output/lines';
import { answerPartLike, returnedPart, returnsFalse, returnsNoAnswer, shownPart } from '../output/returned';
import type { Asks } from '../problems/problem';
import { adapted, ANSWERED_AS, SHAPES, type Shape } from '../shapes';
import { SIZE_NAME } from './fixedSizes';
import { intendedAnswer } from './intent';
import { choosesAmongEight, sizeOfBoards } from './ownSize';
import { readingOfOutput, type Printer } from './printing';
import { endedWell, LARGER, textOf, type Ask, type Reading } from './reading';

export interface Witness extends Omit<Printer, 'outputAt'> {
  readonly runner: Runner;
  readonly ask: Ask;
}

const USAGE = /usage|사용법|\buso\b|用法|unrecognized arg/i;
const PAIRS_COURSE = /Usage: nqueens N|N must be a(?: number|t least 4)/;

export const hasMessagesOfPairs = ({ strings }: Source): boolean =>
  strings.some(({ text }) => PAIRS_COURSE.test(text));

const runAt = ({ ask }: Witness, calling: Calling, n: number): Promise<RunOutcome> =>
  // A brute force is slow at the larger sizes, which are tried only to rule a shape out.
  ask(inputOf(calling, [emptyBoard(n)]), { timeLimitMs: n > 6 ? 800 : undefined });

/** It ends by its own choice, with a status or a hint that says that the command line was wrong. */
export function refuses(outcome: RunOutcome, { program }: Runner): boolean {
  const { failure, exceeded, stdout, stderr } = outcome;
  if (exceeded || faultMessage(stderr, program)) return false;
  return /^\d+$/.test(failure ?? '') || (stdout.length < 400 && USAGE.test(stdout + stderr));
}

/** Whether a program that looks at its command line takes N from there. */
export async function takesSizeAsArgument(witness: Witness): Promise<boolean> {
  const { runner, ask } = witness;
  const { source } = runner.program;
  const reads = argumentReads(source);
  if (reads.length === 0) return false;
  const [one, other] = [
    await runAt(witness, SHAPES.argument.calling, LARGER),
    await runAt(witness, SHAPES.argument.calling, 6),
  ];
  if (one.stdout !== other.stdout) return !USAGE.test(one.stdout.slice(0, 400)) || endedWell(one);
  if (refuses(one, runner)) return false;
  const isNamedSize = outlineOf(source).bindings.some(
    ({ name, value }) => SIZE_NAME.test(name) && reads.some((read) => contains(value, read)),
  );
  const bare = await ask('');
  return isNamedSize || bare.stdout !== one.stdout || bare.stderr !== one.stderr;
}

/** The course whose exercise a program answers, where it is given N as an argument. */
export async function courseOf(witness: Witness): Promise<Shape | undefined> {
  const { program, fileName } = witness.runner;
  const exam = SHAPES['column-lists'];
  const lines = [...linesOf(textOf(await runAt(witness, exam.calling, LARGER)))];
  // The course's messages are copied into programs that count, which answer another question.
  const hasMessages = hasMessagesOfPairs(program.source) && lines.every((line) => line.startsWith('['));
  if (hasMessages || /^(?:0|101)-nqueens\.py$/.test(fileName)) return SHAPES.pairs;
  return fileName === 'n_queens.c' && lines.every((line) => /^\d(?: \d){4}$/.test(line)) ? exam : undefined;
}

/** A grid of numbers that say how often each square is attacked. */
function showsMarks(board: string): boolean {
  const marks = board.match(/-\d+|\d\d+|[2-9]/g) ?? [];
  return marks.length >= LARGER && [...linesOf(board)].length >= LARGER && !sizeOfBoards(board, []);
}

/** An object may keep its answer where nothing says, or show its working marks in place of its queens. */
function requireReadableObject({ entry, source }: Program, output: string): void {
  if (!entry?.isOfSizedClass) return;
  const tellsNothing = returnsNoAnswer(output) || (returnsFalse(output) && !entry.display);
  if ((tellsNothing && !mayPrintAnswer(source, entry.name)) || showsMarks(shownPart(output) ?? ''))
    throw new Refusal('inconclusive', [{ code: 'answer-not-shown', name: entry.name }]);
}

/** The shape, with the answer that the program gives and its own way of showing it. */
export async function withOwnAnswer(
  witness: Witness,
  { shape: bare, reason }: Reading,
  wanted?: Asks,
): Promise<Reading> {
  const first = await runAt(witness, bare.calling, LARGER);
  const { entry, source } = witness.runner.program;
  const leavesBoard =
    entry?.display !== undefined && (entry.routine?.returnType !== undefined || returnsFalse(first.stdout));
  requireReadableObject(witness.runner.program, first.stdout);
  const answerIn = leavesBoard ? returnedPart : answerPartLike(first.stdout);
  const shape = bare.calling.function ? adapted(bare, { answerIn }) : bare;
  const { calling, problem } = shape;
  const outputAt = async (n: number): Promise<string> => {
    const outcome = await runAt(witness, calling, n);
    return textOf({ ...outcome, stdout: calling.answerIn?.(outcome.stdout) ?? outcome.stdout });
  };
  const asks = calling.course ? problem.question.asks : (wanted ?? (leavesBoard ? 'one-board' : undefined));
  if (!asks && (await choosesAmongEight(outputAt)))
    throw new Refusal('inconclusive', [{ code: 'unknown-input', wants: 'arguments' }]);
  const answering = await readingOfOutput(
    { ...witness, outputAt, isCoursework: true, intended: entry ? undefined : intendedAnswer(source) },
    asks && ANSWERED_AS[asks],
  );
  const { question } = answering.shape.problem;
  return {
    shape: { ...adapted(shape, { read: answering.shape.calling.read }), problem: { ...problem, question } },
    reason: `${reason}; ${answering.reason}`,
  };
}
