import { isEmptyBoard, type Position } from '../../queens/position';
import { Judge } from '../judge/judge';
import { learnLayout } from '../judge/output/boards';
import { boardsReader, oneBoardReader } from '../judge/output/freeForm';
import type { Review } from '../judge/review';
import type { CopyOutcome } from '../run/copies/batch';
import type { CaseResult } from '../report/report';
import { adapted, SHAPES } from '../judge/shapes';
import { LARGEST_OBSERVED, observe, type Observation } from '../search/conduct';
import { anatomyOf } from './anatomy';
import type { Draft } from './draft';

/** On a smaller board there is too little to learn a layout from. */
const SMALLEST_DRAWN = 4;
const [ROOM_FOR_WORDS, ROOM_FOR_A_SQUARE] = [2000, 12];

/** What one copy did with one case. */
export interface Score extends Pick<CaseResult, 'n' | 'expected' | 'actual'>, Omit<CopyOutcome, 'failed'> {
  readonly observation?: Observation;
  readonly isRight: boolean;
  /** It crashed, or used up its steps or its memory. */
  readonly failed: boolean;
}

type Ruling = Pick<Score, 'isRight' | 'expected' | 'actual'>;

const FAILED: Ruling = { isRight: false, expected: '' };

/** Judges what copies print. Many print the same, so each output is judged once. */
export class Marking {
  /** A program that waits for a key after its answer ends in an error, however right it is. */
  private readonly mayFailAtEnd: boolean;
  /** A program that finds nothing has not shown whether it prints a count or boards. */
  private readonly mayDrawBoards: boolean;
  /** A program that finds several boards is not mended by an edit that makes it stop at one. */
  private readonly findsSeveral: boolean;
  private hasSeenBoards = false;
  private readonly rulings = new Map<string, Ruling>();
  private readonly observations = new Map<string, Observation>();

  constructor(
    readonly judge: Judge,
    { report: { verdict, cases }, failsAfterAnswer }: Review,
    private readonly draft: Draft,
  ) {
    this.findsSeveral = cases.some(({ expected, actual }) => expected !== '' && Number(actual) > 1);
    this.mayFailAtEnd = verdict !== 'runtime-error' && failsAfterAnswer;
    const { id, problem } = judge.shape;
    const { asks } = problem.question;
    const isOpen = ['stdin', 'boards', 'argument', 'function'].includes(id);
    const isUnsettled = id === 'fixed-size' || (isOpen && asks === 'count');
    const hasShownNothing = cases.every(({ n, actual }) => n < SMALLEST_DRAWN || !Number(actual));
    const hasDrawnNothingRight = cases.every(
      ({ n, verdict }) => n < SMALLEST_DRAWN || verdict !== 'accepted',
    );
    this.mayDrawBoards =
      (isUnsettled && hasShownNothing) || (isOpen && asks === 'boards' && hasDrawnNothingRight);
  }

  async of(outcome: CopyOutcome | undefined, position: Position): Promise<Score> {
    const { stdout = '', footprints = '' } = outcome ?? {};
    const failed = !outcome || (outcome.failed && !this.mayFailAtEnd);
    const ruled = failed || this.isFlood(stdout, position) ? FAILED : await this.rule(stdout, position);
    return {
      ...ruled,
      n: position.n,
      failed,
      stdout,
      footprints,
      observation: this.observe(footprints, position, failed),
    };
  }

  /** Far more than all the solutions would take to draw. Reading it costs more than running it did. */
  private isFlood({ length }: string, { n }: Position): boolean {
    return (
      length > ROOM_FOR_WORDS + ROOM_FOR_A_SQUARE * n * n * Number(this.judge.oracle.published(n) ?? Infinity)
    );
  }

  private observe(footprints: string, position: Position, hasFailed: boolean): Observation | undefined {
    const { n } = position;
    if (!isEmptyBoard(position) || n < SMALLEST_DRAWN || n > LARGEST_OBSERVED) return undefined;
    const key = `${n} ${hasFailed} ${footprints}`;
    const known =
      this.observations.get(key) ??
      observe(footprints, { n, hasFailed, seeksOne: anatomyOf(this.draft).seeksOne });
    this.observations.set(key, known);
    return known;
  }

  private async rule(stdout: string, position: Position): Promise<Ruling> {
    const key = JSON.stringify(position) + stdout;
    const known = this.rulings.get(key);
    if (known) return known;
    const { verdict, expected, actual } = await ruling(this.judge, stdout, position);
    const isRight =
      (verdict === 'accepted' && (expected !== '' || !this.findsSeveral)) ||
      (await this.drawsRightBoards(stdout, position));
    this.rulings.set(key, { isRight, expected, actual });
    return { isRight, expected, actual };
  }

  private async drawsRightBoards(whole: string, position: Position): Promise<boolean> {
    const stdout = this.judge.shape.calling.answerIn?.(whole) ?? whole;
    const isNumber = /^\s*-?\d+\s*$/.test(stdout);
    if (!this.mayDrawBoards) return false;
    // The list of columns for N = 1 is a number too.
    if (position.n < SMALLEST_DRAWN) return !isNumber || this.hasSeenBoards;
    if (isNumber) return false;
    const layout = learnLayout(stdout, position.n);
    const shapes = layout
      ? [
          adapted(SHAPES.boards, { read: boardsReader(layout) }),
          ...(this.findsSeveral ? [] : [adapted(SHAPES['one-board'], { read: oneBoardReader(layout) })]),
        ]
      : [];
    for (const shape of shapes) {
      const { verdict } = await ruling(new Judge(this.judge.runner, shape, this.judge), stdout, position);
      this.hasSeenBoards ||= verdict === 'accepted';
      if (verdict === 'accepted') return true;
    }
    return false;
  }
}

async function ruling(judge: Judge, stdout: string, position: Position): Promise<CaseResult> {
  return (await judge.rule(position, { stdout, stderr: '', ms: 0 })).result;
}
