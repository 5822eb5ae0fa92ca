import type { Question, Reply } from '../../protocol/practice';
import type { Progress } from '../../solver/solver';
import { describeError } from '../errors';
import type { Panel } from '../panel/panel';
import { ASK_ABOVE_MS, throttled } from '../progress';
import type { Tutor } from './tutor';

/** The page's open questions, each with its own work to cancel. */
export class Questions {
  private readonly open = new Map<string, AbortController>();

  constructor(
    private readonly panel: Panel,
    private readonly tutor: Tutor,
  ) {}

  async ask(id: string, question: Question, confirmed: boolean): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    this.open.set(id, controller);

    const post = (reply: Reply): void => {
      if (!signal.aborted) this.panel.post({ type: 'practice/reply', id, reply });
    };
    const onProgress = throttled((progress: Progress) => post({ state: 'working', progress }));

    try {
      const ms = confirmed ? 0 : await this.tutor.expectedMs(question, signal);
      if (ms > ASK_ABOVE_MS) post({ state: 'slow', ms });
      else post({ state: 'answered', answer: await this.tutor.answer(question, { signal, onProgress }) });
    } catch (error) {
      post({ state: 'failed', error: describeError(error) });
    } finally {
      this.cancel(id);
    }
  }

  cancel(id: string): void {
    this.open.get(id)?.abort();
    this.open.delete(id);
  }

  cancelAll(): void {
    for (const id of this.open.keys()) this.cancel(id);
  }
}
