import * as v from 'valibot';
import { isOnBoard } from '../../queens/position';
import { squareSchema, useStored, type Update } from '../shell/stored';
import { NEW_HISTORY, type History } from './game';

/** Each N has a board and an undo history of its own. `n` must not change while the caller is mounted. */
export function useHistory(n: number): [History, Update<History>] {
  const squares = v.array(
    v.pipe(
      squareSchema,
      v.check((square) => isOnBoard(square, n)),
    ),
  );
  const setup = v.object({ placed: squares, blocked: squares, given: v.optional(squares) });
  const schema = v.object({ past: v.array(setup), present: setup, future: v.array(setup) });
  return useStored<History>(`practice/${n}`, schema, NEW_HISTORY);
}
