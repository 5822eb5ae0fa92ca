import { availableParallelism, loadavg } from 'node:os';
import type { Language } from '../languages/language';
import type { Remedy } from '../report/explanation';
import type { Finding } from '../report/findings';
import { decidingCase, positionOf } from '../report/report';
import { Refusal } from '../report/verdict';
import { readSource } from '../run/program';
import type { FollowedSearch } from '../search/trace';
import type { Edit } from '../syntax/edits';
import type { Source } from '../syntax/source';
import { missingDescent, missingStart } from './anatomy';
import { draftOf, type Draft } from './draft';
import type { Examination, Examiner } from './examiner';
import { firstCure, fixFindings, lessonsOf, stepFindings } from './findings';
import { fixOf } from './fix';
import type { Mended } from './needless';
import { debugPrints, silencing } from './prints';
import { Revision } from './revision';
import { StepSearch } from './search';
import { rulesKept, rulesSpared } from './standing';
import { isConvincing, pathTo, stepsOf, type Version } from './version';

/** A program that was not accepted, and what is known of it. */
export interface Patient {
  readonly source: Source;
  readonly language: Language;
  readonly examination: Examination;
  readonly search?: FollowedSearch;
  readonly examiner: Examiner;
  readonly signal: AbortSignal;
  readonly log: (line: string) => void;
  /** Told of the first step as soon as there is one. */
  readonly onStep: (remedy: Remedy) => void;
}

/** No right program runs into a limit on a board this small, however it searches. */
const TINY_SIZE = 4;
const SMALL_SIZE = 9;
/** Without comments and spaces. A longer program is not a learner's solution, and has too many edits to try. */
const LONGEST_CODE = 12_000;
const MOST_STRETCH = 4;

/** A wrong answer, a crash, an endless loop or a text that does not build; not a program that is only slow. */
async function isWrong({ report }: Examination, search?: FollowedSearch): Promise<boolean> {
  if (report.verdict === 'compile-error') return true;
  if (report.cases.some(({ verdict }) => verdict === 'wrong-answer' || verdict === 'runtime-error'))
    return true;
  // A search that accepts too much can print more boards than are allowed.
  if (report.verdict === 'output-limit' && search?.wrongStep) return true;
  const failure = decidingCase(report);
  if (!failure || failure.estimated || failure.verdict === 'inconclusive' || failure.n > SMALL_SIZE)
    return false;
  return failure.n <= TINY_SIZE || (await search?.follower.progress(positionOf(failure)))?.is === 'endless';
}

/** The limit is for a machine that has its cores free. Tests set their own, so that none depends on speed. */
function patienceMs(seconds: number): number {
  const stretch = Math.min(MOST_STRETCH, Math.max(1, (loadavg()[0] ?? 0) / availableParallelism()));
  return Math.round(1000 * (Number(process.env.NQUEENS_REPAIR_SECONDS) || seconds * stretch));
}

function printsOf(draft: Draft | undefined, { ran }: Examination): { lines: number[]; edits: Edit[] } {
  const { calling } = ran?.judge.shape ?? {};
  // A course's own function may well answer by printing.
  const isReturned = calling?.function !== undefined && !ran?.judge.shape.isCoursework;
  const prints = draft ? debugPrints(draft, isReturned) : [];
  const edits = draft ? silencing(draft, prints).map((edit) => draft.inSource(edit)) : [];
  if (!draft || !edits.every((edit) => edit !== undefined)) return { lines: [], edits: [] };
  return { lines: [...new Set(prints.map(({ start }) => draft.lineAt(start)))], edits };
}

/** Looks for steps that take a program towards being right, and for a fix if they lead all the way. */
export async function findRemedy(patient: Patient): Promise<Remedy | undefined> {
  const { source, language, examination, search, examiner, signal, log } = patient;
  const { mending } = language;
  if (!mending || source.code.replace(/\s/g, '').length > LONGEST_CODE) return undefined;
  if (examination.report.verdict === 'accepted') return undefined;
  const draft = source.root.isBroken
    ? undefined
    : await draftOf(source, language, examination.ran?.judge.shape.calling);
  const [isFaulty, prints] = [await isWrong(examination, search), printsOf(draft, examination)];
  const [line] = prints.lines;
  if (!isFaulty && line === undefined) return undefined;
  const { copies } = examination.ran?.judge ?? {};
  if (copies && !copies.mayBeEdited) return { findings: [], notes: [copies.whyNotEdited] };

  const own: Version = { revision: new Revision(source.text), step: 0, faults: [], examination };
  const start: Version =
    line === undefined
      ? own
      : { revision: own.revision.with(prints.edits, 1), parent: own, step: 1, faults: [] };
  const unfinished = draft ? missingDescent(draft) : [];
  const hasSearched = !examination.ran || (search?.fullest ?? search?.wrongStep) !== undefined;
  const unstarted = draft && !hasSearched ? missingStart(draft) : [];
  const cures: Version[] = [];
  const isOffered = (version: Version): boolean =>
    isConvincing(version, examination.ran?.judge.smallCases.length !== 1);
  const remedy = (mended?: Mended, ...notes: Finding[]): Remedy => {
    const meritOf = ({ standing }: Version): number => standing?.merit ?? 0;
    const best = cures.filter(isOffered).sort((a, b) => meritOf(b) - meritOf(a))[0];
    const steps = mended ? stepsOf(mended.version) : best ? firstCure(best) : [];
    const faults = steps.flatMap((each) => each.faults);
    const faultyLines = mended
      ? fixFindings(source, mended, prints.lines)
      : best
        ? stepFindings(source, best)
        : [];
    const step = fixOf(source, prints.edits);
    const debugging: Finding[] =
      line === undefined
        ? []
        : [
            {
              code: 'debug-output',
              line,
              lines: prints.lines,
              step,
              ...(mended?.version === start && { fix: step }),
            },
          ];
    return {
      findings: [
        ...lessonsOf(faults),
        ...faultyLines,
        ...(mended ? [] : [...unstarted, ...unfinished]),
        ...debugging,
      ],
      notes: faults.length > 0 ? [] : notes,
      slips: faults.map(({ slip }) => slip),
      broken: [
        ...(unstarted.length > 0 ? (['runs'] as const) : []),
        ...(!mended && unfinished.length > 0 ? (['next-row'] as const) : []),
        ...faults.flatMap(({ rule }) => rule ?? []),
        ...(mended?.version === start ? (['result'] as const) : []),
      ],
      kept: [
        ...rulesKept(pathTo(start).findLast(({ standing }) => standing)?.standing),
        ...(mended && start === own && !faults.some(({ slip }) => slip.startsWith('test-'))
          ? rulesSpared(faults.map(({ rule }) => rule))
          : []),
      ],
    };
  };

  const deadline = AbortSignal.timeout(patienceMs(mending.trials.seconds));
  const onCure = (version: Version): void => {
    const isFirst = !cures.some(isOffered);
    cures.push(version);
    if (isFirst && isOffered(version)) patient.onStep(remedy());
  };
  try {
    if (!isFaulty) {
      // Nothing shows yet that it is wrong, so only its prints may be blamed.
      start.examination = await examiner.glance(await readSource(start.revision.text, language), examination);
      if (start.examination.report.verdict !== 'accepted' && !(await isWrong(start.examination)))
        return remedy();
    }
    const isSearchRight = search?.wrongStep?.code === 'loses-the-count';
    const workshop = {
      isSearchRight,
      source,
      language,
      examiner,
      suspects: search?.suspects ?? [],
      deadline,
      log,
      onCure,
    };
    return remedy(await new StepSearch(workshop).from(start));
  } catch (error) {
    // The verdict stands whatever happens to a copy.
    if (signal.aborted || !(deadline.aborted || error instanceof Refusal)) throw error;
    log('The search for a fix was given up.');
    return deadline.aborted ? remedy(undefined, { code: 'search-given-up' }) : remedy();
  }
}
