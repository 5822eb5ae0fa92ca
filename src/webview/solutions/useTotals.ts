import { useLayoutEffect, useState } from 'preact/hooks';
import type { Totals } from '../../protocol/solutions';
import type { Position } from '../../queens/position';
import { send, useMessage } from '../shell/host';
import { newRequestId } from './requestId';

/** Neither field is set when the board is too large to count unasked and has no published count. */
export interface TotalsAnswer {
  readonly totals?: Totals;
  readonly error?: string;
}

/** For the position that the component was mounted with. Undefined until the host answers. */
export function useTotals(position: Position): TotalsAnswer | undefined {
  const [question] = useState(() => ({ id: newRequestId(), position }));
  const [answer, setAnswer] = useState<TotalsAnswer>();
  useMessage('solutions/totals', (message) => {
    if (message.id === question.id) setAnswer(message);
  });
  useLayoutEffect(() => send({ type: 'solutions/open', ...question }), [question]);
  return answer;
}
