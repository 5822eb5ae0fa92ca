import * as vscode from 'vscode';
import { textAt, type ProgramTexts } from '../../checker/files/texts';
import type { Finding } from '../../checker/report/findings';
import { placeOf } from '../../checker/report/place';
import type { CheckReport } from '../../checker/report/report';
import { notRun } from '../../checker/report/verdict';
import type { PackedTrace } from '../../worker/packedTrace';
import { Queue } from '../../worker/queue';
import { describeError } from '../errors';
import type { Services } from '../services';
import { anchorAt, linesOf } from './anchors';
import type { Rules } from './assignments';
import { History } from './history';
import { Homework } from './homework';
import { onDidMove } from './moves';
import { fileAt } from './places';
import { readProgram } from './programFiles';
import {
  digestOf,
  hasVerdict,
  interrupted,
  newResult,
  textsKey,
  UNTRUSTED,
  type Request,
  type Result,
} from './result';
import { Results } from './results';
import { checkSettings } from './settings';
import { SolutionFiles } from './solutionFiles';

/** One check in the queue, and who is waiting for it. */
export interface Work {
  readonly result: Result;
  readonly asker: 'tab' | 'folder' | 'tests' | 'api';
  /** Goes on to look for the faulty line. Checks that do not may run side by side. */
  readonly searches: boolean;
  /** Marks the faulty line at once, for a caller that has no button with which to ask for it. */
  readonly showsLine?: boolean;
  readonly signal?: AbortSignal;
}

export interface TraceOptions {
  readonly withVariables?: boolean;
  readonly n: number;
  readonly signal?: AbortSignal;
  readonly onRead?: (texts: ProgramTexts) => void;
}

function refused(report: CheckReport, finding: Finding): CheckReport {
  return { ...report, verdict: 'not-run', stage: 'done', cases: [], findings: [finding] };
}

/** The one way to run a learner's code, whoever asks. Every check goes through one queue into `results`. */
export class Checks implements vscode.Disposable {
  readonly history: History;
  readonly homework: Homework;
  readonly results: Results;
  readonly solutionFiles: SolutionFiles;
  private readonly queue = new Queue<Work>();
  private readonly started = new vscode.EventEmitter<Work>();
  private readonly subscriptions: vscode.Disposable;

  /** A check has left the queue and read its file. */
  readonly onDidStart = this.started.event;

  constructor(private readonly services: Pick<Services, 'context' | 'checker' | 'log'>) {
    this.history = new History(services.context.workspaceState);
    this.homework = new Homework(services.context.workspaceState);
    this.results = new Results(services.context.workspaceState);
    this.solutionFiles = new SolutionFiles(services.checker, this.history);
    this.subscriptions = vscode.Disposable.from(
      this.results,
      this.started,
      onDidMove((relocate) => {
        this.stop(({ result }) => relocate(result.file) === undefined);
        this.history.relocate(relocate);
        this.results.relocate(relocate);
      }),
    );
  }

  /** Does what only a first check has to do. It would hold the host far longer while the editor builds the panel. */
  async prepare(): Promise<void> {
    if (!vscode.workspace.isTrusted) return;
    this.services.checker.wake();
    await import('./assignments');
  }

  /** Checks the editor's buffer, saved or not. For a person, a stop or a failure becomes part of the result. */
  async run(work: Work): Promise<void> {
    const { result, asker, signal } = work;
    let running: AbortSignal | undefined;
    this.results.add(result);
    try {
      await this.queue.run(work, (each) => this.check(work, (running = each)), {
        signal,
        isUrgent: asker === 'tab',
        mayShare: !work.searches,
      });
    } catch (error) {
      if (running?.aborted !== false) this.results.update(result, interrupted(result));
      else if (asker === 'api') this.results.remove(result);
      else {
        this.services.log.error(error);
        const report = refused(result.report, { code: 'cannot-start', detail: describeError(error) });
        this.results.update(result, { state: 'ended', report });
      }
      if (asker === 'api') throw error;
    }
  }

  /** Checks a text again to look for its faulty line. Its verdict stays on show meanwhile. */
  search(known: Result): Promise<void> {
    const result: Result = { ...known, state: 'waiting', report: { ...known.report, stage: 'explaining' } };
    return this.run({ result, asker: 'tab', searches: true });
  }

  /** Rejects with a `Refusal` where the program cannot be run. It has no result, so it skips the queue. */
  async trace(uri: vscode.Uri, { onRead, ...options }: TraceOptions): Promise<PackedTrace | undefined> {
    options.signal?.throwIfAborted();
    if (!vscode.workspace.isTrusted) throw notRun(UNTRUSTED);
    const submission = await readProgram(uri, this.services.checker);
    onRead?.(submission);
    const { shape, function: name, help, fault } = await this.rulesFor(uri);
    if (fault) throw notRun(fault);
    return this.services.checker.trace(submission, {
      ...options,
      shape,
      function: name,
      help,
      settings: checkSettings(),
    });
  }

  /** A file that has a row follows the row's rules whoever asks, so that no view contradicts the table. */
  async rulesFor(uri: vscode.Uri, request: Request = {}): Promise<Rules> {
    const file = uri.toString();
    const folder = this.results.rowOf(file) ? this.results.table?.folder : request.folder;
    return (await import('./assignments')).rulesFor(uri, { ...request, folder }, this.history.shapeOf(file));
  }

  has(matches: (work: Work) => boolean): boolean {
    return this.queue.has(matches);
  }

  stop(matches: (work: Work) => boolean): void {
    this.queue.stop(matches);
  }

  dispose(): void {
    this.stop(() => true);
    this.subscriptions.dispose();
  }

  private async check(work: Work, signal: AbortSignal): Promise<void> {
    const { result, searches } = work;
    // A command can be called even where its menu entry is hidden, so trust is tested here.
    if (!vscode.workspace.isTrusted) {
      this.results.update(result, { state: 'ended', report: refused(result.report, UNTRUSTED) });
      return;
    }
    const uri = vscode.Uri.parse(result.file);
    const rules = await this.rulesFor(uri, result.request);
    const submission = await readProgram(uri, this.services.checker);
    signal.throwIfAborted();
    this.begin(work, submission, rules.key);

    const isRepeat = hasVerdict(result);
    const record = (report: CheckReport, change?: Partial<Result>): void => {
      const anchors = report.findings.flatMap(({ line, ...place }) =>
        line ? [{ ...placeOf(place), ...anchorAt(line, linesOf(textAt(submission, place) ?? '')) }] : [],
      );
      if (report.language && !this.history.has(result.file)) this.history.remember(result.file);
      this.results.update(result, { report, anchors, ...change });
    };
    const { checker, log } = this.services;
    const report = await rules.check(
      (options) => checker[searches ? 'check' : 'checkAmongOthers'](submission, options),
      {
        signal,
        repair: searches,
        isHomework: this.homework.isOn || undefined,
        settings: checkSettings(),
        onProgress: isRepeat ? undefined : record,
      },
    );
    signal.throwIfAborted();
    record(report, { state: 'ended', isSearched: searches });
    log.info(
      `${uri.toString(true)}: ${[report.verdict, ...report.findings.map(({ code }) => code)].join(', ')}`,
    );
  }

  private begin(work: Work, { text, others: texts = {} }: ProgramTexts, rules: string | undefined): void {
    const { result, showsLine } = work;
    const digest = digestOf(text);
    const digests = Object.entries(texts).map(([file, other]) => [file, digestOf(other)] as const);
    const others = digests.length > 0 ? Object.fromEntries(digests) : undefined;
    const key = textsKey({ digest, others });
    const same = this.results.of(result.file).findLast((each) => textsKey(each) === key);
    const told = showsLine && same?.told !== 'fix' ? 'line' : (same?.told ?? 'board');
    const isAlike = textsKey(result) === key && result.rules === rules;
    const { report } = isAlike ? result : newResult(result.file, result.request);
    this.results.texts.note(result.file, text);
    for (const [file, other] of Object.entries(texts))
      this.results.texts.note(fileAt(result.file, { file }), other);
    this.results.add(result, { state: 'running', digest, others, rules, told, report });
    this.started.fire(work);
  }
}
