import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Answers, Question, Reply } from '../../protocol/practice';
import { listen, QUIET_MS, send } from '../shell/host';

export interface Asked<Answer> {
  /** Absent for the first moment. */
  readonly reply?: Reply<Answer>;
  readonly answer?: Answer;
  /** Goes ahead after a `slow` reply. */
  readonly confirm: () => void;
}

/**
 * Keeps a question open for as long as it is passed in. Any change to it cancels the work, and a reply is
 * returned only beside the question that it answers, so an answer for an older board cannot be shown.
 */
export function useAnswer<Kind extends Question['kind']>(
  question: (Question & { kind: Kind }) | false,
): Asked<Answers[Kind]> | undefined {
  const text = question && JSON.stringify(question);
  const request = useMemo(() => text && { question: JSON.parse(text) as Question }, [text]);
  const [confirmedRequest, setConfirmedRequest] = useState<typeof request>();
  const [received, setReceived] = useState<{ request: typeof request; reply: Reply }>();
  const confirmed = confirmedRequest === request;

  useLayoutEffect(() => {
    if (!request) return undefined;
    const id = crypto.randomUUID();
    const quiet = setTimeout(() => setReceived({ request, reply: { state: 'working' } }), QUIET_MS);
    const stopListening = listen('practice/reply', (message) => {
      if (message.id !== id) return;
      clearTimeout(quiet);
      setReceived({ request, reply: message.reply });
    });
    send({ type: 'practice/ask', id, question: request.question, confirmed });
    return () => {
      clearTimeout(quiet);
      stopListening();
      send({ type: 'practice/cancel', id });
    };
  }, [request, confirmed]);

  if (!request) return undefined;
  const reply = received?.request === request ? (received.reply as Reply<Answers[Kind]>) : undefined;
  return {
    reply,
    answer: reply?.state === 'answered' ? reply.answer : undefined,
    confirm: () => setConfirmedRequest(request),
  };
}
