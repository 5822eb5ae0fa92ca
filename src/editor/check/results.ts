import * as vscode from 'vscode';
import type { ShownFolder, WordedReport } from '../../protocol/check';
import { fileNameOf } from './checks';
import { Job, type StoredJob } from './job';
import type { Relocate } from './moves';

const KEY = 'checkResults';

interface Stored {
  readonly version: 1;
  readonly folder?: string;
  readonly jobs: readonly StoredJob[];
  /** The index of the job whose report is open, or -1. */
  readonly opened: number;
}

/** What the Check tab shows: one file's job, or the jobs of a folder, of which one may be opened. */
export class Results {
  opened?: Job;

  constructor(
    public jobs: readonly Job[],
    public folder?: vscode.Uri,
  ) {
    this.opened = folder ? undefined : jobs[0];
  }

  static restore(state: vscode.Memento): Results {
    const { folder, jobs = [], opened = -1 } = state.get<Partial<Stored>>(KEY, {});
    const results = new Results(
      jobs.map((job) => Job.restore(job)),
      folder ? vscode.Uri.parse(folder) : undefined,
    );
    results.opened = results.jobs[opened];
    return results;
  }

  get isRunning(): boolean {
    return this.jobs.some(({ isRunning }) => isRunning);
  }

  get report(): WordedReport | undefined {
    return this.opened?.worded(this.folder);
  }

  get comparison(): ShownFolder | undefined {
    const { folder, jobs, isRunning } = this;
    if (!folder) return undefined;
    const rows = jobs.map((job) => {
      const { file, language, label, tone, lastRight } = job.worded(folder);
      return { file, language, label, tone, lastRight };
    });
    return { name: fileNameOf(folder), isRunning, rows };
  }

  store(state: vscode.Memento): void {
    const jobs = this.jobs.flatMap(({ stored }) => stored ?? []);
    const opened = jobs.findIndex(({ uri }) => uri === this.opened?.uri.toString());
    void state.update(KEY, { version: 1, folder: this.folder?.toString(), jobs, opened } satisfies Stored);
  }

  replaceOpened(job: Job): void {
    this.jobs = this.jobs.map((each) => (each === this.opened ? job : each));
    this.opened = job;
  }

  /** Jobs follow their files, and go with them. */
  relocate(relocate: Relocate): void {
    this.folder &&= relocate(this.folder);
    this.jobs = this.jobs.filter((job) => {
      const uri = relocate(job.uri);
      if (uri) job.uri = uri;
      else job.stop();
      return uri !== undefined;
    });
    this.opened = this.jobs.find((job) => job === this.opened);
  }
}
