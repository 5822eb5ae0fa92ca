import { useState } from 'preact/hooks';
import type { Answers, Question } from '../../protocol/practice';
import type { Position, Square } from '../../queens/position';
import { useNotation } from '../board/notation';
import { solutionOf } from './game';
import { useAnswer, type Asked } from './useAnswer';

/** A solution's number costs about one count of its board, so above this N it waits to be asked for. */
const MAX_NUMBERED_UNASKED = 14;

type Kind = Question['kind'];

export interface Help {
  /** Has the kinds that are being asked. */
  readonly asked: { readonly [Each in Kind]: Asked<Answers[Each]> | undefined };
  readonly wanted: Readonly<Partial<Record<Kind, boolean>>>;
  readonly want: (kind: Kind, wanted: boolean) => void;
  /** The two counts follow the board until they are switched off; all else is asked of one board only. */
  readonly onBoardChange: () => void;
}

export function useHelp(position: Position, given: readonly Square[] = []): Help {
  const { n } = position;
  const { index } = useNotation();
  const [wanted, setWanted] = useState<Help['wanted']>({});
  const { hint = false, count = false, squares = false, puzzle = false } = wanted;
  const { number = n <= MAX_NUMBERED_UNASKED } = wanted;
  const solution = solutionOf(position) ?? false;
  return {
    asked: {
      hint: useAnswer<'hint'>(hint && { kind: 'hint', position, given, index }),
      count: useAnswer<'count'>(count && !solution && { kind: 'count', position }),
      squares: useAnswer<'squares'>(squares && !solution && { kind: 'squares', position }),
      number: useAnswer<'number'>(number && solution && { kind: 'number', solution }),
      puzzle: useAnswer<'puzzle'>(puzzle && { kind: 'puzzle', n }),
    },
    wanted,
    want: (kind, isWanted) => setWanted((before) => ({ ...before, [kind]: isWanted })),
    onBoardChange: () => setWanted((before) => ({ count: before.count, squares: before.squares })),
  };
}
