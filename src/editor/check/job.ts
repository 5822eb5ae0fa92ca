import * as vscode from 'vscode';
import type { CheckOptions } from '../../checker/examination';
import type { CheckReport } from '../../checker/report';
import type { WordedReport } from '../../protocol/check';
import { describeError } from '../errors';
import type { Checks } from './checks';
import { wordReport } from './wording/report';

export type JobOptions = Pick<CheckOptions, 'sizes' | 'runSlowSizes'>;

/** One check of one file that a person started and can watch and stop. */
export class Job {
  /** The text has been edited since the check began. */
  isStale = false;
  private report: CheckReport = { verdict: 'not-run', stage: 'building', sizes: [], cases: [], findings: [] };
  private hasStarted = false;
  private readonly stopper = new AbortController();

  constructor(
    readonly uri: vscode.Uri,
    readonly options: JobOptions = {},
    private readonly name = vscode.workspace.asRelativePath(uri, false),
  ) {}

  get isRunning(): boolean {
    return this.report.stage !== 'done' && !this.stopper.signal.aborted;
  }

  get worded(): WordedReport {
    const worded = wordReport(this.name, this.report, this.stopper.signal.aborted);
    if (this.hasStarted || !this.isRunning) return worded;
    return {
      ...worded,
      headline: vscode.l10n.t('Waiting…'),
      label: vscode.l10n.t('Waiting…'),
      tone: 'neutral',
    };
  }

  /** Never rejects: a stop or a failure becomes part of the report. */
  async run(checks: Checks, onChange: () => void): Promise<void> {
    const { signal } = this.stopper;
    const onProgress = (report: CheckReport): void => {
      this.report = report;
      onChange();
    };
    this.hasStarted = true;
    this.isStale = false;
    onChange();
    try {
      onProgress(await checks.run(this.uri, { ...this.options, signal, onProgress }));
    } catch (error) {
      const findings = [{ code: 'cannot-start', detail: describeError(error) }] as const;
      onProgress(
        signal.aborted
          ? this.report
          : { ...this.report, verdict: 'not-run', stage: 'done', cases: [], findings },
      );
    }
  }

  stop(): void {
    if (this.isRunning) this.stopper.abort();
  }
}
