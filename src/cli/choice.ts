import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Assignment } from '../checker/grading/assignment';
import { changedOnBranch } from '../checker/grading/filesChanged';
import { isMadeFor, rowsOf, type RosterEntry } from '../checker/grading/rows';
import type { Finding } from '../checker/report/findings';
import { messageOf, wordFinding } from '../wording/findings';
import type { CheckerClient } from '../worker/client';
import { assignmentOf, isMissing, withSlashes } from './disk';

export interface ChoiceFlags {
  readonly all?: boolean;
  readonly changed?: boolean;
  readonly base?: string;
  readonly save?: string;
}

export interface Candidate extends Pick<RosterEntry, 'student' | 'obstacle'> {
  readonly path: string;
  /** From the folder, if only one was given, and otherwise as its path was typed. */
  readonly name: string;
  readonly assignment?: Assignment;
  /** It is in a folder that has no rules, so it follows its nearest. */
  readonly hasOwnRules?: boolean;
  readonly isChosen: boolean;
}

export interface Choice {
  /** Where one folder was given, and nothing else. */
  readonly folder?: string;
  readonly isOneFile: boolean;
  readonly candidates: readonly Candidate[];
  /** About the rules. */
  readonly findings: readonly Finding[];
}

/** Of one path. Names are from it. */
type Found = Pick<Choice, 'candidates' | 'findings'>;

async function isFolder(given: string): Promise<boolean> {
  const stats = await stat(given).catch((error: unknown) => {
    throw isMissing(error) ? new Error(l10n.t('There is no file or folder named "{0}".', given)) : error;
  });
  if (!stats.isFile() && !stats.isDirectory()) throw new Error(l10n.t('"{0}" is not a regular file.', given));
  return stats.isDirectory();
}

async function soundAssignmentOf(folder: string): Promise<Assignment | undefined> {
  const assignment = await assignmentOf(folder);
  if (assignment && 'fault' in assignment) throw new Error(messageOf(wordFinding(assignment.fault)));
  return assignment;
}

async function changedIn(folder: string, flags: ChoiceFlags): Promise<readonly string[] | undefined> {
  if (!flags.changed) return undefined;
  const onFailure = (reason: string): never => {
    throw new Error(`${l10n.t('Git cannot tell what has changed in "{0}". It says:', folder)}\n${reason}`);
  };
  const changes = await changedOnBranch(folder, { base: flags.base, onFailure });
  if (!changes)
    throw new Error(
      l10n.t(
        'Git cannot tell what has changed in "{0}". It needs a repository with the history of this branch and of {1}; --base names another.',
        folder,
        flags.base ?? 'main',
      ),
    );
  return changes.files;
}

/** As with the editor's workspace, the name of the whole repository says nothing about a file in it. */
function rootFor(folder: string): string {
  const isBelowHere = folder.startsWith(process.cwd() + path.sep);
  return isBelowHere && !existsSync(path.join(folder, '.git')) ? process.cwd() : folder;
}

async function foundIn(folder: string, flags: ChoiceFlags, checker: CheckerClient): Promise<Found> {
  const [ruling, changed] = [await soundAssignmentOf(folder), await changedIn(folder, flags)];
  const nameFrom = (root: string, file: string): string => withSlashes(path.relative(root, file));
  const { entries, findings } = await checker.ask('roster', {
    folder: withSlashes(folder),
    onDisk: folder,
    label: nameFrom(rootFor(folder), folder),
    buffers: {},
    ruling,
    changed,
  });
  const isForReports = (entry: RosterEntry): boolean =>
    flags.save !== undefined && isMadeFor(entry, nameFrom(folder, flags.save));
  const offered = entries.filter((entry) => (!changed || entry.isChanged) && !isForReports(entry));
  const rows = new Set(
    rowsOf(offered, ({ isWanted, obstacle }) => isWanted || (flags.all === true && !obstacle)),
  );
  const candidates = offered
    .filter((entry) => rows.has(entry) || !entry.isWanted)
    .map(async (entry): Promise<Candidate> => {
      const { name, student, obstacle, rules } = entry;
      const [file, isChosen] = [path.join(folder, name), rows.has(entry)];
      const hasOwnRules = !ruling && rules !== undefined;
      const assignment = hasOwnRules && isChosen ? await assignmentOf(path.dirname(file)) : ruling;
      return { path: file, name, student, obstacle, assignment, hasOwnRules, isChosen };
    });
  return { candidates: await Promise.all(candidates), findings };
}

async function foundAt(file: string, flags: ChoiceFlags): Promise<Found> {
  const assignment = await soundAssignmentOf(path.dirname(file));
  const changed = await changedIn(path.dirname(file), flags);
  const isChanged = changed?.some((each) => each.normalize() === file.normalize()) ?? true;
  return {
    candidates: isChanged ? [{ path: file, name: '', assignment, isChosen: true }] : [],
    findings: [],
  };
}

/** The files to check and the other sources beside them. Throws for a missing path or a bad assignment. */
export async function choose(
  paths: readonly string[],
  flags: ChoiceFlags,
  checker: CheckerClient,
): Promise<Choice> {
  const folders: string[] = [];
  const findings: Finding[] = [];
  const candidates = new Map<string, Candidate>();
  for (const given of paths) {
    const [full, search] = [path.resolve(given), await isFolder(given)];
    if (search) folders.push(full);
    const found = await (search ? foundIn : foundAt)(full, flags, checker);
    findings.push(...found.findings);
    for (const each of found.candidates) {
      const name = withSlashes(path.join(search && paths.length === 1 ? '' : given, each.name));
      if (!candidates.get(each.path)?.isChosen) candidates.set(each.path, { ...each, name });
    }
  }
  const folder = paths.length === 1 ? folders[0] : undefined;
  return { folder, isOneFile: paths.length === 1 && !folder, candidates: [...candidates.values()], findings };
}
