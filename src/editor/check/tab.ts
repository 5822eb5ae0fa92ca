import { posix } from 'node:path';
import * as vscode from 'vscode';
import { SHAPES } from '../../checker/shapes';
import type { CheckAction, ShownFolder } from '../../protocol/check';
import { copy, type Panel } from '../panel/panel';
import { fileNameOf, type Checks } from './checks';
import { Job, type JobOptions } from './job';
import { rangeOfLine } from './problems';
import { folderAsMarkdown, reportAsMarkdown } from './wording/markdown';
import { shapeName } from './wording/report';

interface Comparison {
  readonly folder: vscode.Uri;
  readonly jobs: Job[];
}

const COMMANDS = {
  check: ['nqueens.check'],
  'check-folder': ['nqueens.checkFolder'],
  'new-solution': ['nqueens.newSolution'],
  settings: ['workbench.action.openSettings', 'nqueens.check'],
  trust: ['workbench.trust.manage'],
} as const;

/** The host's side of the Check tab. It shows one file or one folder; a new check stops the one that it replaces. */
export class CheckTab implements vscode.Disposable {
  private job?: Job;
  private comparison?: Comparison;
  /** The Testing view's job, which goes on when the tab turns to something else. */
  private followed?: Job;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly panel: Panel,
    private readonly checks: Checks,
  ) {
    panel.on('check/ask', () => this.post());
    panel.on('check/act', ({ action }) => this.act(action));
    panel.on('check/reveal', ({ line }) => this.reveal(line));
    panel.on('check/open', ({ row }) => {
      this.job = row === undefined ? undefined : this.comparison?.jobs[row];
      this.post();
    });
    panel.on('check/shape', async ({ shape }) => {
      if (this.job) checks.history.remember(this.job.uri, shape);
      await this.again({ runSlowSizes: false });
    });
    this.subscriptions = vscode.Disposable.from(
      // With the tab goes the only Stop button.
      panel.onDidClose(() => this.stop(this.followed)),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        const edited = this.jobs().filter(
          ({ uri, isStale }) => !isStale && uri.toString() === document.uri.toString(),
        );
        if (contentChanges.length === 0 || edited.length === 0) return;
        for (const job of edited) job.isStale = true;
        this.post();
      }),
    );
  }

  get shownFile(): vscode.Uri | undefined {
    return this.job?.uri;
  }

  async checkFile(uri: vscode.Uri, options?: JobOptions): Promise<Job> {
    const job = new Job(uri, options);
    this.replace(job, undefined);
    await job.run(this.checks, () => this.post());
    return job;
  }

  /** One after another, so that the times can be compared. */
  async checkFiles(folder: vscode.Uri, files: readonly vscode.Uri[]): Promise<void> {
    const jobs = files.map((uri) => new Job(uri, {}, posix.relative(folder.path, uri.path)));
    this.replace(undefined, { folder, jobs });
    for (const job of [...jobs]) await job.run(this.checks, () => this.post());
  }

  /** Shows a check that the Testing view runs, unless that would take the place of other work. */
  follow(job: Job): void {
    if (!this.job?.isRunning && !this.comparison) this.job = this.followed = job;
    if (this.job === job) this.post();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private jobs(): Job[] {
    return this.comparison?.jobs ?? (this.job ? [this.job] : []);
  }

  private replace(job: Job | undefined, comparison: Comparison | undefined): void {
    this.stop(this.followed);
    [this.job, this.comparison] = [job, comparison];
    this.panel.show({ tab: 'check' }, { preserveFocus: true });
  }

  private stop(except?: Job): void {
    for (const job of this.jobs()) if (job !== except) job.stop();
    this.post();
  }

  private async again(options: JobOptions): Promise<void> {
    const { job: old, comparison } = this;
    if (!old)
      return (
        comparison &&
        this.checkFiles(
          comparison.folder,
          comparison.jobs.map(({ uri }) => uri),
        )
      );
    old.stop();
    const job = new Job(old.uri, { ...old.options, ...options }, old.worded.file);
    comparison?.jobs.splice(comparison.jobs.indexOf(old), 1, job);
    this.job = job;
    await job.run(this.checks, () => this.post());
  }

  private async act(action: CheckAction): Promise<void> {
    switch (action) {
      case 'stop':
        this.stop();
        return;
      case 'again':
      case 'run-anyway':
        return this.again({ runSlowSizes: action === 'run-anyway' });
      case 'copy': {
        const folder = this.shownFolder();
        return copy(this.job ? reportAsMarkdown(this.job.worded) : folder ? folderAsMarkdown(folder) : '');
      }
      default: {
        const [command, ...args] = COMMANDS[action];
        await vscode.commands.executeCommand(command, ...args);
      }
    }
  }

  private async reveal(line?: number): Promise<void> {
    if (!this.job) return;
    const document = await vscode.workspace.openTextDocument(this.job.uri);
    const viewColumn = vscode.window.visibleTextEditors.find(
      (editor) => editor.document === document,
    )?.viewColumn;
    const selection = line ? rangeOfLine(document, line) : undefined;
    await vscode.window.showTextDocument(document, {
      viewColumn: viewColumn ?? vscode.ViewColumn.One,
      selection,
    });
  }

  private shownFolder(): ShownFolder | undefined {
    if (!this.comparison) return undefined;
    const { folder, jobs } = this.comparison;
    const rows = jobs.map(({ worded: { file, language, label, tone, lastRight } }) => ({
      file,
      language,
      label,
      tone,
      lastRight,
    }));
    return { name: fileNameOf(folder), isRunning: jobs.some(({ isRunning }) => isRunning), rows };
  }

  private post(): void {
    const { job } = this;
    const report = job && {
      ...job.worded,
      isStale: job.isStale,
      chosenShape: this.checks.history.shapeOf(job.uri),
    };
    const shapes = Object.values(SHAPES).map(({ id }) => [id, shapeName(id)] as const);
    this.panel.post({ type: 'check/state', state: { report, folder: this.shownFolder(), shapes } });
  }
}
