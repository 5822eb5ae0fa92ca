// The learner's own test, placing and undo, picked out of their loop and put in the order in which they work.
import {
  argumentsOf,
  bare,
  bodiesOf,
  conditionOf,
  core,
  has,
  isJump,
  isOperation,
  statementsIn,
  targetsOf,
  type Part,
} from '../../syntax/parts';
import { contains } from '../../syntax/span';
import { goalsIn } from '../anatomy';
import type { Draft } from '../draft';
import { blockOf, headOf, ifBlock, lifted } from '../mends/layout';
import { allMarks } from '../mends/marks';
import { boardFilledBy, writesToBoard } from './boards';
import { wordsIn } from './counting';
import type { Frame } from './frames';
import { TAKES_BACK } from './rays';

/** The statements of one turn, given the one that goes deeper. */
export type Writing = (descent: string) => string[];

class OwnLoop {
  constructor(
    private readonly draft: Draft,
    private readonly frame: Frame,
    private readonly column: string,
  ) {}

  writings(): Writing[] {
    const { draft, frame } = this;
    const [body] = frame.sweep ? bodiesOf(frame.sweep) : [];
    const asking = body && statementsIn(body).find((each) => this.isAsking(each));
    const before = this.leading(body, (each) => each === asking || this.descends(each));
    const guard = asking && this.guardOf(core(asking));
    const placed = guard ? this.leading(bodiesOf(core(asking))[0], (each) => this.descends(each)) : [];
    if (!guard && !before.some((each) => this.isSkip(each))) return [];

    const skip = [`continue${draft.spelling.end}`];
    const opening = before.map((each) =>
      this.isSkip(each) && !each.text.includes('continue')
        ? blockOf(draft, headOf(core(each)), skip)
        : lifted(draft, each),
    );
    const undos = [...this.undosOf(placed), ...this.undosOfTests(guard ? [guard, ...before] : [])];
    const under =
      (condition?: string): Writing =>
      (descent) => {
        const inner = [...placed.map((each) => lifted(draft, each)), descent, ...undos];
        return [
          ...opening,
          ...(condition ? [ifBlock(draft, condition, inner)] : inner),
          ...this.undosOf(before),
        ];
      };
    return [under(guard?.text), ...this.testsOfMarks(placed).map(under)];
  }

  private descends(part: Part): boolean {
    const { functions } = this.draft;
    const searches = [this.frame.search, ...functions.recursiveCalls.map((call) => functions.calledBy(call))];
    return functions.calls.some(
      (call) => contains(part, call) && searches.includes(functions.calledBy(call)),
    );
  }

  /** It asks how far the search has come, and nothing of the square. */
  private isGoal(statement: Part): boolean {
    const words = wordsIn(conditionOf(core(statement))?.text ?? '');
    return (
      goalsIn(this.draft, this.frame.search).some(({ parent }) => parent === core(statement)) &&
      wordsIn(this.frame.size)
        .concat(wordsIn(this.frame.level))
        .some((word) => words.includes(word))
    );
  }

  private isSkip(statement: Part): boolean {
    const [body] = core(statement).role === 'if' ? bodiesOf(core(statement)) : [];
    return !!body && !this.descends(statement) && statementsIn(body).every(isJump);
  }

  private isAsking(statement: Part): boolean {
    return core(statement).role === 'if' && !this.isSkip(statement) && !this.isGoal(statement);
  }

  /** In `addQueen(r, c) && solve(c + 1)`, the first half. */
  private guardOf(asking: Part): Part | undefined {
    const whole = conditionOf(asking);
    const isJoined = whole && this.descends(whole) && isOperation(bare(whole), /^(?:&&|and)$/);
    const guard = isJoined ? bare(whole).parts[0] : whole;
    return guard && !this.descends(guard) ? guard : undefined;
  }

  /** The statements that come before the search goes deeper, or takes a queen back. */
  private leading(body: Part | undefined, ends: (statement: Part) => boolean): Part[] {
    const { frame, column, draft } = this;
    const movesOn = (each: Part): boolean =>
      targetsOf(core(each)).some(({ text }) => [frame.level, column].includes(text));
    const all = (body ? statementsIn(body) : [])
      .flatMap((each) => (this.isGoal(each) ? bodiesOf(core(each)).slice(1).flatMap(statementsIn) : each))
      .filter((each) => !isJump(each) && !movesOn(each));
    const end = all.findIndex(
      (each, index) => ends(each) || this.undosOf(all.slice(0, index)).includes(lifted(draft, each)),
    );
    return end < 0 ? all : all.slice(0, end);
  }

  /** What the learner does to take back what these statements do, or else what should be done. */
  private undosOf(done: readonly Part[]): string[] {
    const { draft, frame, column } = this;
    const marks = allMarks(draft).filter(({ statement }) => contains(frame.search, statement));
    return done.flatMap((statement) => {
      const own = marks.filter((mark) => mark.statement === statement);
      const later = marks.find(
        (other) =>
          other.statement.start > statement.start &&
          other.statement.text !== statement.text &&
          own.some(
            ({ test, undos }) => (test && test === other.test) || undos.includes(core(other.statement).text),
          ),
      );
      if (later) return lifted(draft, later.statement);
      const filled = boardFilledBy(draft, core(statement), column)?.board;
      const isHelper = draft.functions.calls.includes(core(statement));
      const fitting = own.flatMap(
        ({ undos, collection }) =>
          undos.find(
            (undo) =>
              !isHelper || undo.includes(`${collection}(`) || TAKES_BACK.test(undo.replace(/\(.*/s, '')),
          ) ?? [],
      );
      const undos =
        filled?.form === 'grid'
          ? [`${own[0]?.test ?? ''} = ${filled.blank}`]
          : filled?.form === 'array'
            ? []
            : fitting;
      return [...new Set(undos)].map((undo) => undo + draft.spelling.end);
    });
  }

  /** A test such as `addQueen(r, c)` places the queen as well, and a function like it takes her back. */
  private undosOfTests(parts: readonly Part[]): string[] {
    const { functions, spelling } = this.draft;
    const name = [...functions.byName].find(
      ([each, owner]) => TAKES_BACK.test(each) && /\(.*,/.test(headOf(owner)),
    )?.[0];
    return functions.calls
      .filter((call) => parts.some((part) => (contains(part, call) && core(part) !== call) || part === call))
      .filter((call) => writesToBoard(functions.calledBy(call) ?? call))
      .flatMap((call) => {
        const given = argumentsOf(call).map(({ text }) => text);
        return name ? call.text.replace(/\w+ ?\(.*/s, `${name}(${given.join(', ')})`) + spelling.end : [];
      });
  }

  /** A square is free if none of the flags that its queen sets is set yet. */
  private testsOfMarks(placed: readonly Part[]): string[] {
    const { draft } = this;
    const { not, and, equals } = draft.spelling;
    const flags = allMarks(draft).filter(
      ({ statement, test }) =>
        placed.includes(statement) &&
        test &&
        has(core(statement), 'assignment') &&
        /= ?(?:true|1);?$/i.test(statement.text),
    );
    const tests = flags
      .filter(({ test = '' }) => !test.includes(']['))
      .map(({ test = '', statement }) => (/1;?$/.test(statement.text) ? `${test} ${equals} 0` : not + test));
    return tests.length > 1 ? [tests.join(` ${and} `)] : [];
  }
}

export function ownWritings(draft: Draft, frame: Frame, column: string): Writing[] {
  return new OwnLoop(draft, frame, column).writings();
}
