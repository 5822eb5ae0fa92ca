import { findJudgedFunction, hasOwnProgram, serves } from '../calling/judgedFunction';
import { findEntry, isInJudgesClass } from '../../languages/entry';
import { onlyTriesItsClass, ownFunctionsIn } from '../calling/ownFunction';
import type { Finding } from '../../report/findings';
import { Refusal } from '../../report/verdict';
import { languageOf, type Submission } from '../../languages';
import type { Language } from '../../languages/language';
import { readSource } from '../../run/program';
import { ANSWERED_AS, callingFunction, SHAPES, type Shape } from '../shapes';
import { isShapeId, type ShapeId } from '../../report/shapeIds';
import { hasMessagesOfPairs } from './calledWays';
import { fixedSizes } from './fixedSizes';
import { intendedAnswer } from './intent';
import { argumentReads } from '../../syntax/argumentReads';
import { inputReads } from '../../syntax/inputReads';
import type { Source } from '../../syntax/source';
import { declaredShape } from './shapeMark';
import type { Reading } from './reading';

/** SWEA's `#1 92`, as a format, a template or a concatenation, beside a variable that counts test cases. */
const NUMBERED_ANSWER = /["'`]#(?:%l*d|\{|\$|["'] ?(?:\+|<<|,))/;
const CASE_COUNTER = /\b(?:T|tc|TC|t|test_?[cC]ases?|tests?|cases?)\b/;

/** What the user or the rules say of a program. */
export interface Choice {
  readonly shape?: ShapeId;
  /** The name of the function to call. */
  readonly function?: string;
}

/** The function to call, where only one could be it. */
function readingOfOwnFunction(source: Source): Reading | undefined {
  const { likeliest, all } = ownFunctionsIn(source);
  const names = likeliest.map(({ name }) => name);
  if (names.length > 1) throw new Refusal('inconclusive', [{ code: 'unknown-entry', names }]);
  const [entry] = likeliest;
  if (!entry) return undefined;
  const { name, owners, isOfSizedClass } = entry;
  const others = all.filter((other) => other !== entry).map((other) => other.name);
  const remark: Finding = isOfSizedClass
    ? { code: 'method-chosen', name, owner: owners.at(-1)?.name ?? '', others }
    : { code: 'function-chosen', name };
  return { shape: callingFunction(name), reason: `${name} needs only N`, remarks: [remark] };
}

/** The shape that was chosen, or that a starter's comment names. */
export function chosenReading(source: Source, choice: Choice): Reading | undefined {
  const id = choice.function ? 'function' : (choice.shape ?? declaredShape(source));
  if (!isShapeId(id)) return undefined;
  const reason = choice.shape || choice.function ? 'it was chosen' : 'its comment says so';
  if (id !== 'function') return { shape: SHAPES[id], reason };
  if (choice.function) return { shape: callingFunction(choice.function), reason };
  const usual = SHAPES.function.calling.function;
  return (
    (usual && findEntry(source, usual) ? undefined : readingOfOwnFunction(source)) ?? {
      shape: SHAPES.function,
      reason,
    }
  );
}

/** For a program that sets its own N, where other sizes are asked for. */
export function readingForOtherSizes(source: Source): Reading | undefined {
  return ownFunctionsIn(source).likeliest.length === 1 ? readingOfOwnFunction(source) : undefined;
}

/** The shape that the text suggests. Runs tell the shapes that use stdin apart. */
export function readingOfText(source: Source, language: Language, ruledOut?: Shape): Reading {
  const functions = Object.values(SHAPES).flatMap((shape) => {
    const wanted = shape === ruledOut || shape.id === 'function' ? undefined : shape.calling.function;
    const entry = wanted && findJudgedFunction(source, language, wanted);
    return entry ? { shape, entry } : [];
  });
  const fitting = functions.filter(({ entry }) => !entry.misfit);
  const outermost = fitting.find(({ entry }) => !fitting.some((other) => serves(source, entry, other.entry)));
  const called = outermost ?? fitting[0] ?? functions[0];
  const reads = inputReads(source).some(({ isKept }) => isKept);
  // A textbook's helper may have a judge's name, and then no judge could call it.
  const isJudges = called && (!called.entry.misfit || isInJudgesClass(called.entry));
  const isProgram =
    reads ||
    argumentReads(source).length > 0 ||
    (hasOwnProgram(source, language) && !onlyTriesItsClass(source));
  const own = isJudges || isProgram ? undefined : readingOfOwnFunction(source);
  if (own) return own;
  if (called) return { shape: called.shape, reason: `it defines ${called.entry.name} for a judge to call` };
  if (!reads) return { shape: SHAPES['fixed-size'], reason: 'it reads no input' };
  return NUMBERED_ANSWER.test(source.uncommented) && CASE_COUNTER.test(source.code)
    ? { shape: SHAPES['test-cases'], reason: 'it numbers its answers with #' }
    : { shape: SHAPES.stdin, reason: 'it reads input' };
}

/** The problem that a program is written for, as far as that can be told of one that does not build. */
export function likelyShape(source: Source, { id }: Shape): ShapeId {
  if (id === 'stdin') return ANSWERED_AS[intendedAnswer(source) ?? 'count'];
  if (id !== 'fixed-size') return id;
  if (hasMessagesOfPairs(source)) return 'pairs';
  return argumentReads(source).length > 0 ? 'argument' : id;
}

/** The sizes that a check would try, as far as can be said without running the file. */
export async function likelySizes(
  submission: Submission,
  languages: readonly Language[],
  chosen?: ShapeId,
): Promise<readonly number[]> {
  const language = languageOf(submission, languages);
  if (!language) return SHAPES[chosen ?? 'stdin'].problem.sizes;
  const source = await readSource(submission.text, language);
  try {
    const { id, problem } = (chosenReading(source, { shape: chosen }) ?? readingOfText(source, language))
      .shape;
    if (id !== 'fixed-size') return problem.sizes;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  const [own] = fixedSizes(source);
  return argumentReads(source).length > 0 || !own ? SHAPES.argument.problem.sizes : [own.n];
}
