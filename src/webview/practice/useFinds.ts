import { useLayoutEffect, useState } from 'preact/hooks';
import type { Finds } from '../../protocol/practice';
import { send, useMessage } from '../shell/host';

/** Opens the host's side of the tab, which then reports the finds of this N whenever they change. */
export function useFinds(n: number): Finds | undefined {
  const [finds, setFinds] = useState<Finds>();
  useMessage('practice/finds', (message) => setFinds(message.finds));
  useLayoutEffect(() => {
    send({ type: 'practice/open', n });
    return () => send({ type: 'practice/close' });
  }, [n]);
  return finds?.n === n ? finds : undefined;
}
