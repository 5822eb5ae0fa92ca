import * as vscode from 'vscode';
import type { Total } from '../../protocol/practice';
import type { Solution } from '../../queens/position';
import { Latest } from '../cancellation';
import { describeError, showError } from '../errors';
import { format } from '../formats';
import type { Panel } from '../panel/panel';
import type { FindStore } from './findStore';

/** Keeps the page's list of found solutions the same as the store's, whichever window changes it. */
export class PracticeProgress {
  private readonly watching = new Latest();
  private readonly reading = new Latest();
  private shownSize?: number;

  constructor(
    private readonly panel: Panel,
    private readonly store: FindStore,
    private readonly knownTotal: (n: number) => Promise<Total | undefined>,
  ) {}

  show(n: number): void {
    this.shownSize = n;
    this.store.watch(() => this.refresh(), this.watching.restart());
    this.refresh();
  }

  hide(): void {
    this.shownSize = undefined;
    this.watching.abort();
    this.reading.abort();
  }

  async record(solution: Solution): Promise<void> {
    await this.store.add(solution).catch((error: unknown) => {
      throw new Error(vscode.l10n.t('This solution could not be saved: {0}', describeError(error)));
    });
    this.refresh();
  }

  /** Forgets only what the dialog counted, so a find made meanwhile in another window is kept. */
  async reset(n: number): Promise<void> {
    const all = await this.read();
    const here = all.filter(({ length }) => length === n);
    const choices = [];
    if (here.length > 0) choices.push({ title: vscode.l10n.t('Reset N = {0}', n), solutions: here });
    if (all.length > here.length) choices.push({ title: vscode.l10n.t('Reset Every N'), solutions: all });
    const detail = vscode.l10n.t(
      'Solutions found: {0} for N = {1}, and {2} in all. This cannot be undone.',
      format.number(here.length),
      n,
      format.number(all.length),
    );
    const choice = await vscode.window.showWarningMessage(
      vscode.l10n.t('Forget the solutions that you have found?'),
      { modal: true, detail },
      ...choices,
    );
    if (!choice) return;
    await this.store.remove(choice.solutions).catch((error: unknown) => {
      throw new Error(vscode.l10n.t('Your progress could not be reset: {0}', describeError(error)));
    });
    this.refresh();
  }

  private refresh(): void {
    if (this.shownSize !== undefined) this.post(this.shownSize, this.reading.restart()).catch(showError);
  }

  private async post(n: number, signal: AbortSignal): Promise<void> {
    // The finds are worth showing even if the solver cannot supply their total.
    const [all, total] = await Promise.all([this.read(), this.knownTotal(n).catch(() => undefined)]);
    signal.throwIfAborted();
    const solutions = all.filter(({ length }) => length === n);
    const onOtherBoards = all.length - solutions.length;
    this.panel.post({ type: 'practice/finds', finds: { n, solutions, onOtherBoards, total } });
  }

  private read(): Promise<Solution[]> {
    return this.store.all().catch((error: unknown) => {
      throw new Error(vscode.l10n.t('Your progress could not be read: {0}', describeError(error)));
    });
  }
}
