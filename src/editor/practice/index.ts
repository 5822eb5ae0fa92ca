import path from 'node:path';
import type { Total } from '../../protocol/practice';
import type { Services } from '../services';
import { FindStore } from './findStore';
import { PracticeProgress } from './progress';
import { Questions } from './questions';
import { Tutor } from './tutor';

/** The host's side of the Practice tab. The boards themselves live in the page. */
export function registerPractice({ context, solver, counts, panel }: Services): void {
  async function knownTotal(n: number): Promise<Total | undefined> {
    const known = await counts.quick(n);
    return known && { count: String(known.all), source: known.source };
  }

  const store = new FindStore(path.join(context.globalStorageUri.fsPath, 'practice'));
  const progress = new PracticeProgress(panel, store, knownTotal);
  const questions = new Questions(panel, new Tutor(solver, knownTotal));

  function close(): void {
    questions.cancelAll();
    progress.hide();
  }

  panel.on('practice/open', ({ n }) => {
    // A page that was reloaded in place never closed.
    close();
    progress.show(n);
  });
  panel.on('practice/close', close);
  panel.on('practice/ask', ({ id, question, confirmed }) => questions.ask(id, question, confirmed));
  panel.on('practice/cancel', ({ id }) => questions.cancel(id));
  panel.on('practice/solved', ({ solution }) => progress.record(solution));
  panel.on('practice/reset', ({ n }) => progress.reset(n));
  context.subscriptions.push(panel.onDidLosePage(close), { dispose: close });
}
