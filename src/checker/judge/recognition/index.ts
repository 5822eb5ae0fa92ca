import { emptyBoard } from '../../../queens/position';
import type { Oracle } from '../oracle';
import { readCount } from '../output/count';
import type { RunOutcome } from '../../run/build';
import { faultLine, ranOutOfInput } from '../../run/messages';
import type { Runner } from '../../run/runner';
import { adapted, SHAPES } from '../shapes';
import type { ShapeId } from '../../report/shapeIds';
import { fixedSizes } from './fixedSizes';
import { argumentReads } from '../../syntax/argumentReads';
import { inputReads } from '../../syntax/inputReads';
import { Refusal } from '../../report/verdict';
import type { Asks } from '../problems/problem';
import { courseOf, takesSizeAsArgument, withOwnAnswer, type Witness } from './calledWays';
import { intendedAnswer } from './intent';
import { learnMenu, MENU_OUTPUT_LIMIT, type Menu } from './menu';
import { choosesAmongEight, readingAtOwnSize } from './ownSize';
import { inOwnLayout, readingOfPositions } from './positions';
import { hasAnswered, readingOfOutput } from './printing';
import { endedWell, LARGER, textOf, type Ask, type Reading } from './reading';
import { answersTestCases, answersUntilZero } from './severalSizes';

/** Shapes whose programs print as they please, so that their way has to be learnt. */
const FREE_FORM: readonly ShapeId[] = ['stdin', 'boards', 'one-board'];

const CLOCK =
  /\b(?:clock|time|[nN]ow|perf_counter|currentTimeMillis|nanoTime|hrtime|GetTickCount\w*)\s?\(|\bmeasure\w*Time/;

/** For a run that is likely to be given an input that it was not written for, and may hang on it. */
const SHORT_LIMIT_MS = 400;

/** Tells how a built program talks, from a few runs at small sizes. */
export class Recognition {
  private readonly outcomes = new Map<string, Promise<RunOutcome>>();
  private readonly readLines: readonly number[];
  private readonly readsInLoop: boolean;
  private readonly readsSeveral: boolean;
  private readonly readsOnlyRows: boolean;

  constructor(
    private readonly runner: Runner,
    private readonly oracle: Oracle,
    /** What an argument or a function must be answered with, where the rules say. */
    private readonly wanted?: Asks,
  ) {
    const reads = inputReads(runner.program.source).filter(({ isKept }) => isKept);
    this.readLines = reads.map(({ line }) => line);
    this.readsInLoop = reads.some(({ isInLoop }) => isInLoop);
    this.readsSeveral = this.readsInLoop || reads.length > 1;
    this.readsOnlyRows =
      this.readsInLoop &&
      reads.every(({ isInLoop }) => isInLoop) &&
      fixedSizes(runner.program.source)[0]?.n === 8;
  }

  /** The shape is settled; only the program's own way with it is learnt. */
  async ofChosen(chosen: Reading): Promise<Reading> {
    const { shape, reason } = chosen;
    if (shape.calling.arguments ?? shape.id === 'function') return this.called(chosen);
    if (shape.id === 'fixed-size') return (await this.atOwnSize()) ?? { shape, reason };
    if (FREE_FORM.includes(shape.id)) return { ...(await this.ofSizeAlone(shape.id)), reason };
    return { shape: await inOwnLayout(this.ask, shape), reason };
  }

  /** Confirms or corrects what the text suggests. */
  async of(suggested: Reading): Promise<Reading> {
    const { shape } = suggested;
    if (shape.calling.function) return shape.id === 'function' ? this.called(suggested) : suggested;
    if (await this.takesArgument()) {
      const course = await courseOf(this.witness);
      return this.called({ shape: course ?? SHAPES.argument, reason: 'it takes N as an argument' });
    }
    const atOwnSize = shape.id === 'fixed-size' && (await this.atOwnSize());
    if (atOwnSize) return atOwnSize;
    // The text can mislead: a program that numbers its boards "#1" reads no T.
    if (shape.id === 'test-cases' && (await this.takesTestCases())) return suggested;
    return (await this.ofMoreThanSize()) ?? this.ofSizeAlone();
  }

  private readonly ask: Ask = (given, options) => {
    const input = typeof given === 'string' ? { stdin: given } : given;
    const key = JSON.stringify(input);
    const outcome = this.outcomes.get(key) ?? this.runner.run(input, options);
    this.outcomes.set(key, outcome);
    return outcome;
  };

  private get witness(): Witness {
    const { runner, ask, oracle } = this;
    return {
      runner,
      ask,
      readsClock: CLOCK.test(runner.program.source.code),
      published: (n) => oracle.published(n),
    };
  }

  private async called(reading: Reading): Promise<Reading> {
    return { ...reading, ...(await withOwnAnswer(this.witness, reading, this.wanted)) };
  }

  /** A program that takes N either way is given it on standard input. */
  private async takesArgument(): Promise<boolean> {
    if (argumentReads(this.runner.program.source).length === 0) return false;
    const heedsInput =
      this.readLines.length > 0 && (await this.first()).stdout !== (await this.ask('6\n')).stdout;
    return !heedsInput && takesSizeAsArgument(this.witness);
  }

  private readonly failsToRead = (outcome: RunOutcome): boolean => {
    const line = outcome.failure === undefined ? undefined : faultLine(outcome.stderr, this.runner.program);
    return (
      ranOutOfInput(outcome, this.runner.program) ||
      (this.readsSeveral && line !== undefined && this.readLines.includes(line))
    );
  };

  /** The run on N alone. */
  private first(): Promise<RunOutcome> {
    return this.ask(`${LARGER}\n`, this.readsInLoop ? { outputLimit: MENU_OUTPUT_LIMIT } : {});
  }

  private atOwnSize(): Promise<Reading | undefined> {
    return readingAtOwnSize(
      this.ask,
      fixedSizes(this.runner.program.source).map(({ n }) => n),
      this.oracle,
    );
  }

  private async takesTestCases(): Promise<boolean> {
    const one = await this.ask(SHAPES['test-cases'].calling.input([emptyBoard(LARGER)]));
    if (one.failure ?? (await answersTestCases(this.ask, this.readsSeveral))) return true;
    const alone = await this.first();
    return ranOutOfInput(alone, this.runner.program) && !alone.stdout.trim();
  }

  private async ofMoreThanSize(): Promise<Reading | undefined> {
    const first = await this.first();
    if (first.exceeded && !this.readsSeveral) return undefined;
    const isHanging = first.exceeded === 'time-limit';
    const timeLimitMs = isHanging
      ? SHORT_LIMIT_MS
      : this.readsSeveral || first.failure
        ? undefined
        : SHORT_LIMIT_MS + 2 * first.ms;
    const ask: Ask = (input) => this.ask(input, { timeLimitMs, outputLimit: MENU_OUTPUT_LIMIT });
    if (await answersUntilZero(ask, first))
      return { shape: SHAPES['until-zero'], reason: 'it answers each N until a 0' };

    const output = textOf(first);
    // Grids that it could not read may leave it an empty board, and so the right count after "Case 1:".
    const isRight =
      readCount(output, LARGER) === String(this.oracle.published(LARGER)) && !/^case/i.test(output);
    if (isRight && endedWell(first) && /^\d+$/.test(output.trim())) return undefined;
    if (await answersTestCases(ask, this.readsSeveral))
      return { shape: SHAPES['test-cases'], reason: 'it answers each of T sizes' };
    if (isRight) return undefined;
    const { failsToRead, readsOnlyRows } = this;
    const readsMore = this.readsInLoop || failsToRead(first);
    return readingOfPositions(ask, {
      text: this.runner.program.source.uncommented,
      readsMore,
      readsOnlyRows,
      failsToRead,
    });
  }

  private async ofSizeAlone(chosen?: ShapeId): Promise<Reading> {
    const first = await this.first();
    const { published, readsClock } = this.witness;
    const menu = first.exceeded && this.readsInLoop ? await learnMenu(this.ask) : undefined;
    if ((chosen ?? 'stdin') === 'stdin') {
      if (first.exceeded && !menu) return { shape: SHAPES.stdin, reason: 'it reads N and does not end' };
      if (endedWell(first) && first.stdout.trim() === String(published(LARGER)))
        return { shape: SHAPES.stdin, reason: 'it reads N and prints a count' };
    }

    const outputAt = (n: number): Promise<string> => this.outputAt(n, menu);
    const printer = { outputAt, readsClock, published, intended: intendedAnswer(this.runner.program.source) };
    const reading = await readingOfOutput(printer, chosen);
    const asksOn = menu !== undefined || this.failsToRead(first);
    if (
      !chosen &&
      ((asksOn && !(await hasAnswered(printer, reading))) || (await choosesAmongEight(outputAt)))
    )
      throw new Refusal('inconclusive', [{ code: 'unknown-input' }]);
    return menu
      ? { ...reading, shape: adapted(reading.shape, menu), remarks: [{ code: 'waits-for-input' }] }
      : reading;
  }

  private async outputAt(n: number, menu?: Menu): Promise<string> {
    const { input } = menu ?? SHAPES.stdin.calling;
    // A brute force is slow at the larger sizes, which are tried only to rule a shape out.
    const timeLimitMs = n > 6 ? 2 * SHORT_LIMIT_MS : undefined;
    const outcome = await this.ask(input([emptyBoard(n)]), {
      timeLimitMs,
      outputLimit: menu?.menu.outputLimit,
    });
    return textOf(menu?.menu.firstRound(outcome, n) ?? outcome);
  }
}
