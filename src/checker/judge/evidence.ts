// A failing verdict needs evidence that the program was asked its own question.
import { isDeepStrictEqual } from 'node:util';
import type { Finding } from '../report/findings';
import { decidingCase, hasEnded, positionOf, type CheckReport } from '../report/report';
import { Refusal } from '../report/verdict';
import type { Program } from '../run/program';
import type { ProgramInput } from '../run/runner';
import { argumentReads } from '../syntax/argumentReads';
import { inputReads } from '../syntax/inputReads';
import { hasOwnProgram } from './calling/judgedFunction';
import { hasOwnNumbers } from './calling/ownFunction';
import { LARGEST_QUICK_SIZE } from './growth';
import type { Judge, Judgement } from './judge';

/** A failure that is about to be laid on a program. One that did not build has no judge. */
export interface Charge extends Pick<CheckReport, 'findings' | 'compilerOutput'> {
  readonly program: Program;
  /** The user or the rules said what the question is, and recognition did not have to guess. */
  readonly isShapeChosen: boolean;
  /** The rules ask for sizes that only a call of its function can give it. */
  readonly mustBeCalled?: boolean;
  readonly failed?: { readonly judge: Judge; readonly report: CheckReport };
}

type Doubt = (charge: Charge) => Promise<Finding | undefined> | Finding | undefined;

const wants = (what: Finding<'unknown-input'>['wants']): Finding => ({ code: 'unknown-input', wants: what });

/** Two endless tails of small numbers, neither with a 0 that would end a list of cases. */
const TAILS = ['1\n2\n', '3\n1\n1\n'].map((numbers) => numbers.repeat(100));

const writtenForElsewhere: Doubt = ({ program: { language, source } }) => {
  const home = language.otherHome?.(source);
  return home && { code: 'unknown-input', ...home };
};

const needsNewerTools: Doubt = ({ program: { language, source }, findings, compilerOutput, failed }) => {
  const complaint = compilerOutput ?? (failed && decidingCase(failed.report)?.errorOutput);
  const name = complaint && language.newer?.featureIn(source, complaint);
  if (!name || !language.newer) return undefined;
  const line = findings.find(({ code }) => code === 'crash')?.line;
  return { code: 'newer-feature', name, tool: language.newer.tool, line };
};

const hasNoEntry: Doubt = ({ findings, isShapeChosen, program }) => {
  const missing = findings.find((finding) => finding.code === 'no-entry-point');
  return missing && !isShapeChosen && !program.misfit ? { code: 'unknown-entry' } : undefined;
};

/** It failed on a line that the check had rewritten, or in the code that calls a function of its own. */
const failsInOurText: Doubt = ({ findings, program }) => {
  const blamed = findings.find(({ code }) => code === 'crash' || code === 'compiler-message');
  const line = blamed?.line;
  const rewritten = [program.reads, program.writes].find((file) => line !== undefined && file?.line === line);
  return rewritten && { code: 'unknown-input', wants: 'file', line };
};

const wantsArguments: Doubt = ({ program, failed }) =>
  failed &&
  !failed.judge.shape.calling.arguments &&
  !failed.judge.shape.calling.function &&
  argumentReads(program.source).length > 0 &&
  failed.report.cases.every(({ verdict }) => verdict === 'runtime-error')
    ? wants('arguments')
    : undefined;

/** The text shows no read, and a run gives no sign of one either: it is silent, or never gets to an end. */
const wasNotAsked: Doubt = ({ program, failed, isShapeChosen }) => {
  const { shape } = failed?.judge ?? {};
  const failure = failed && decidingCase(failed.report);
  if (!failure || isShapeChosen || shape?.calling.function || shape?.calling.arguments) return undefined;
  if (inputReads(program.source).some(({ isKept }) => isKept)) return undefined;
  const isSilent = failed.report.cases.every(
    ({ verdict, actual, output }) => verdict === 'wrong-answer' && !actual && !output,
  );
  if (shape?.id !== 'fixed-size')
    return isSilent ? { code: 'unknown-entry' } : hasEnded(failure) ? undefined : { code: 'unknown-size' };
  // Its author may be willing to wait for a large board.
  return !hasEnded(failure) && failure.n > LARGEST_QUICK_SIZE
    ? { code: 'size-left-out', n: failure.n, because: 'limit' }
    : undefined;
};

/** A function may be tied to the N of the program around it. */
const isTiedToOwnSize: Doubt = ({ program, failed, isShapeChosen, mustBeCalled }) => {
  const { source, language, entry } = program;
  if (failed?.judge.shape.id !== 'function' || isShapeChosen || mustBeCalled) return undefined;
  const mayBeTied = hasOwnProgram(source, language) && (!entry?.isOfSizedClass || hasOwnNumbers(source));
  return mayBeTied ? { code: 'unknown-size' } : undefined;
};

/** Given more than its case, it stops failing, or its answer depends on what follows. */
const readsMore: Doubt = async ({ program, failed, findings, isShapeChosen }) => {
  const deciding = failed && decidingCase(failed.report);
  if (!failed || !deciding || isShapeChosen || findings.some(({ code }) => code === 'waits-for-input'))
    return undefined;
  const { judge } = failed;
  const { calling } = judge.shape;
  if (calling.function || (!calling.arguments && !inputReads(program.source).some(({ isKept }) => isKept)))
    return undefined;

  const position = judge.smallCases.find(({ n }) => n === 5) ?? positionOf(deciding);
  const given = judge.inputFor([position]);
  const alone = await judge.run(position);
  const askWith = async (more: ProgramInput): Promise<Judgement> => {
    const timeLimitMs = alone.outcome.exceeded ? 1000 : undefined;
    return judge.rule(position, await judge.runner.run(more, { isExperiment: true, timeLimitMs }));
  };
  const withTail = (tail: string): ProgramInput => ({ ...given, stdin: given.stdin + tail });
  if (alone.outcome.failure !== undefined) {
    if (alone.outcome.exceeded) return undefined;
    const longer: ProgramInput[] = given.arguments
      ? [['1'], ['1', '1']].map((more) => ({ ...given, arguments: [...(given.arguments ?? []), ...more] }))
      : [' 1\n', ' 1 1\n'].map((more) => ({ stdin: given.stdin.replace('\n', more) }));
    const failsToRead = inputReads(program.source).some(({ line }) => line === alone.fault?.line);
    for (const input of [withTail(TAILS[0] ?? ''), ...longer]) {
      const { outcome, answer } = await askWith(input);
      // A longer line can also make N no number, so that a search which would crash never starts.
      const isSkipped = longer.includes(input) && !input.arguments && !failsToRead && answer?.count === '0';
      if (outcome.failure === undefined && !isSkipped)
        return wants(input.arguments?.[1] ? 'arguments' : undefined);
    }
    return undefined;
  }
  const answerAfter = async (tail = ''): Promise<unknown> => (await askWith(withTail(tail))).answer;
  const first = await answerAfter(TAILS[0]);
  if (isDeepStrictEqual(first, await answerAfter(TAILS[1]))) return undefined;
  // A value that was never set differs from run to run, whatever the input.
  return isDeepStrictEqual(first, await answerAfter(TAILS[0])) ? wants(undefined) : undefined;
};

const DOUBTS = [
  writtenForElsewhere,
  needsNewerTools,
  hasNoEntry,
  failsInOurText,
  wantsArguments,
  wasNotAsked,
  isTiedToOwnSize,
  readsMore,
];

/** Throws a `Refusal` that says what the program seems to want, unless the failure is its own. */
export async function requireEvidence(charge: Charge): Promise<void> {
  for (const doubt of DOUBTS) {
    const finding = await doubt(charge);
    if (finding) throw new Refusal('inconclusive', [finding]);
  }
}
