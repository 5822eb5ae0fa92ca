// A folder's table is a function of the folder as it was last seen, the user's choice, and the results.
import { rowsOf, type RosterEntry } from '../../checker/grading/rows';
import type { UsedRules } from '../../checker/grading/rules';
import type { Finding } from '../../checker/report/findings';
import type { Relocate } from './moves';
import { hasVerdict, isWhole, type Result } from './result';

/** What was said in the list of files. Files are URIs. */
export interface Choice {
  /** The files that may be run without asking again. */
  readonly ticked: readonly string[];
  /** Those of them that would not have a row otherwise. */
  readonly added: readonly string[];
  /** Solutions that were offered and unticked. */
  readonly declined: readonly string[];
  /** Only what has changed on the branch has a row. */
  readonly isBranch: boolean;
}

export interface Row extends Pick<RosterEntry, 'student' | 'obstacle' | 'rules' | 'others' | 'stamp'> {
  /** A URI. A folder's ends with a slash. */
  readonly file: string;
}

export interface FolderTable {
  readonly folder: string;
  readonly choice: Choice;
  readonly rows: readonly Row[];
  /** How many of the folder's source files have no row. */
  readonly leftOut: number;
  /** The assignment at or above the folder. Without one, each row follows its nearest. */
  readonly rules?: UsedRules;
  /** About the rules or the branch. */
  readonly findings: readonly Finding[];
  /** The files that the folder's last check has not finished. */
  readonly unfinished: readonly string[];
}

export type FolderEntry = RosterEntry & Row;

/** A folder as it is now. */
export interface Look extends Pick<FolderTable, 'rules' | 'findings'> {
  /** Absent while the rules have an error, since nobody can tell which files they mean. */
  readonly entries?: readonly FolderEntry[];
  /** What `isChanged` compares with, where git could tell. */
  readonly base?: string;
}

export const NO_CHOICE: Choice = { ticked: [], added: [], declined: [], isBranch: false };

export function emptyTable(folder: string): FolderTable {
  return { folder, choice: NO_CHOICE, rows: [], leftOut: 0, findings: [], unfinished: [] };
}

export const hasBadRules = ({ findings }: FolderTable): boolean =>
  findings.some(({ code }) => code === 'bad-assignment');

export const filesToRun = ({ rows }: FolderTable): string[] =>
  rows.flatMap(({ file, obstacle }) => (obstacle ? [] : file));

const isOffered = ({ isWanted, isChanged }: RosterEntry, isBranch: boolean): boolean =>
  isWanted && (isChanged || !isBranch);

export function isPicked(entry: FolderEntry, { added, declined, isBranch }: Choice): boolean {
  return added.includes(entry.file) || (isOffered(entry, isBranch) && !declined.includes(entry.file));
}

/** The choice that gives rows to just the `picked` ones of the `listed` files. */
export function choiceOf(
  listed: readonly FolderEntry[],
  picked: readonly FolderEntry[],
  isBranch: boolean,
): Choice {
  const filesOf = (entries: readonly FolderEntry[]): string[] => entries.map(({ file }) => file);
  return {
    ticked: filesOf(picked),
    added: filesOf(picked.filter((entry) => !isOffered(entry, isBranch))),
    declined: filesOf(listed.filter((entry) => isOffered(entry, isBranch) && !picked.includes(entry))),
    isBranch,
  };
}

/** Where the rules or git cannot say who has a row, the rows stay, under a finding that says why. */
export function tableAfter(table: FolderTable, { entries, base, rules, findings }: Look): FolderTable {
  if (!entries) return { ...table, findings };
  const isBlind = table.choice.isBranch && base === undefined;
  const picked = rowsOf(entries, (entry) =>
    isBlind ? table.rows.some(({ file }) => file === entry.file) : isPicked(entry, table.choice),
  );
  return {
    ...table,
    rows: picked.map(({ file, student, obstacle, rules, others, stamp }) => ({
      file,
      student,
      obstacle,
      rules,
      others,
      stamp,
    })),
    leftOut: entries.filter((entry) => !entry.file.endsWith('/') && !picked.includes(entry)).length,
    rules,
    findings: isBlind ? [{ code: 'unknown-changes' }, ...findings] : findings,
  };
}

export function relocated(table: FolderTable, relocate: Relocate): FolderTable | undefined {
  const all = (files: readonly string[]): string[] => files.flatMap((file) => relocate(file) ?? []);
  const [folder, { ticked, added, declined, isBranch }] = [relocate(table.folder), table.choice];
  if (folder === undefined) return undefined;
  return {
    ...table,
    folder,
    choice: { ticked: all(ticked), added: all(added), declined: all(declined), isBranch },
    rows: table.rows.flatMap((row) => all([row.file]).map((file) => ({ ...row, file }))),
    unfinished: all(table.unfinished),
  };
}

/** The newest whole check under a row's rules, or else under any. A stopped one does not take the place of a verdict. */
export function resultOfRow(results: readonly Result[], { rules }: Row): Result | undefined {
  const whole = results.filter(isWhole);
  // One that is waiting will read the rules when it starts.
  const isAlike = (each: Result): boolean =>
    each.state === 'waiting' || (each.state !== 'stopped' && each.rules === rules);
  return whole.findLast(isAlike) ?? whole.findLast(({ state }) => state === 'ended') ?? whole.at(-1);
}

/** Its verdict was reached under other rules than the row has now. Rules with an error are nobody's. */
export function hasOldRules(result: Result, row: Row, table: FolderTable): boolean {
  if (result.digest === undefined || !hasVerdict(result)) return false;
  return hasBadRules(table)
    ? result.report.findings[0]?.code !== 'bad-assignment'
    : result.rules !== row.rules;
}

/** The row's program uses a file that was not there when it was checked. */
export function hasGainedFile({ digest, others = {} }: Result, row: Row): boolean {
  return digest !== undefined && (row.others ?? []).some((file) => !Object.hasOwn(others, file));
}
