// Who has a row in a folder's table. The editor and the command line both take their rows from here.
import { posix } from 'node:path';
import type { Finding } from '../report/findings';
import { rulesKey } from './assignment';
import { chooseFiles, type FoundFile } from './filesChosen';
import { inNameOrder, type Listed, type Listing } from './listing';
import { withoutMoodleEnding } from './moodle';
import { SAVED_LIST } from './notSources';
import { Patterns, type Student } from './patterns';
import type { RosterEntry, Roster } from './rows';
import { ASSIGNMENT_FILE } from './rules';

const ARCHIVE = /\.(?:zip|7z|rar|egg|alz|tar|t?gz|bz2|xz)$/i;
const MOST_FILES_NAMED = 5;

const isArchive = ({ path }: Listed): boolean => ARCHIVE.test(path);
const isInside = (path: string, folder: string): boolean => path.startsWith(posix.join(folder, '/'));
/** A student may have several folders, one for each kind of submission, and systems differ on case. */
const identityOf = ({ folder }: Student): string => withoutMoodleEnding(folder).normalize().toLowerCase();

function obstacleOf(file: FoundFile): Finding | undefined {
  if (file.isSource) return undefined;
  return isArchive(file)
    ? { code: 'only-archive', name: posix.basename(file.path) }
    : { code: 'unknown-language' };
}

/** Why a student's folder, which holds `files`, has nothing to check. */
function gapIn(folder: string, files: readonly FoundFile[], { asked }: Patterns): Finding {
  const work = files.filter(({ path }) => posix.basename(path) !== ASSIGNMENT_FILE);
  const archive = work.some(({ isSource }) => isSource) ? undefined : work.find(isArchive);
  if (archive) return { code: 'only-archive', name: posix.relative(folder, archive.path) };
  const found = work
    .toSorted(
      (a, b) => Number(b.isSolution) - Number(a.isSolution) || Number(b.isSource) - Number(a.isSource),
    )
    .map(({ path }) => posix.relative(folder, path));
  if (found.length === 0) return { code: 'nothing-handed-in' };
  const named = found.length > MOST_FILES_NAMED ? [...found.slice(0, MOST_FILES_NAMED), '…'] : found;
  return { code: 'misnamed-file', asked, found: named };
}

class Roll {
  /** The outermost first. */
  private readonly patterns: readonly Patterns[];

  constructor(private readonly listing: Listing<FoundFile>) {
    const assignments = new Set(listing.folders.flatMap(({ assignment }) => assignment ?? []));
    this.patterns = [...assignments].map((assignment) => Patterns.of(assignment));
  }

  studentAt(folder: string): (Student & { readonly patterns: Patterns }) | undefined {
    for (const patterns of this.patterns) {
      const student = patterns.studentAt(folder);
      if (student) return { ...student, patterns };
    }
    return undefined;
  }

  /** The students who have none of the `answers`, and why. */
  gaps(answers: readonly string[]): { folder: string; obstacle: Finding; isChanged: boolean }[] {
    const { folder: root, folders, files } = this.listing;
    const expected = this.patterns
      .flatMap((each) => each.listedFolders())
      .filter((each) => isInside(each, root));
    const students = [...folders.map(({ path }) => path), ...expected].flatMap((folder) => {
      const student = this.studentAt(folder);
      const isHidden = student?.name.split('/').some((part) => part.startsWith('.'));
      return student?.folder === folder && !isHidden && student.patterns.reaches(folder) ? student : [];
    });
    const seen = new Set(answers.flatMap((folder) => this.studentAt(folder) ?? []).map(identityOf));
    const parents = new Set(students.map(({ folder }) => posix.dirname(folder)));
    return students.flatMap((student) => {
      const { folder, patterns } = student;
      if (parents.has(folder) || seen.has(identityOf(student))) return [];
      seen.add(identityOf(student));
      const held = files.filter(({ path }) => isInside(path, folder));
      const work = held.filter((file) => file.isSource || isArchive(file));
      // Saved reports are nobody's submission.
      if (work.length === 0 && held.some(({ path }) => posix.basename(path) === SAVED_LIST)) return [];
      const isChanged = work.some((file) => file.isChanged && (file.isSolution || !file.isSource));
      return { folder, obstacle: gapIn(folder, held, patterns), isChanged };
    });
  }
}

export function rosterOf(listing: Listing<FoundFile>): Roster {
  const { folder: root, ruling, files, folders } = listing;
  const roll = new Roll(listing);
  const { mentioned, parts } = chooseFiles(listing);
  const nameOf = (path: string): string => posix.relative(root, path);
  const changed = new Set(files.flatMap(({ path, isChanged }) => (isChanged ? path : [])));

  // An archive among the students' folders may be a student's, or the whole class's.
  for (const file of files.filter(isArchive)) {
    const isAmongStudents = !roll.studentAt(posix.dirname(file.path)) && roll.studentAt(file.path);
    if (isAmongStudents && !mentioned.has(file)) mentioned.set(file, false);
  }
  const ofFiles = [...mentioned].map(([file, isWanted]): RosterEntry => {
    const { path, assignment, kinship, stamp } = file;
    return {
      name: nameOf(path),
      student: roll.studentAt(posix.dirname(path))?.name,
      isWanted,
      isChanged: [path, ...(kinship?.uses ?? [])].some((each) => changed.has(each)),
      obstacle: obstacleOf(file),
      rules: rulesKey(assignment),
      others: kinship?.others,
      stamp,
    };
  });

  const unreadable = folders.flatMap(({ path, error }) =>
    error && (path === root || Patterns.of(ruling).reaches(path) !== false)
      ? { folder: path, obstacle: { code: 'unreadable-folder', detail: error } as const, isChanged: false }
      : [],
  );
  const answers = [
    ...[...mentioned].flatMap(([{ path }, isWanted]) => (isWanted ? posix.dirname(path) : [])),
    ...[...parts].map((path) => posix.dirname(path)),
    ...unreadable.map(({ folder }) => folder),
  ];
  const ofFolders = [...unreadable, ...roll.gaps(answers)].map(({ folder, ...gap }): RosterEntry => ({
    name: `${nameOf(folder) || '.'}/`,
    student: roll.studentAt(folder)?.name,
    isWanted: true,
    ...gap,
  }));

  // A check of one student's folder is not expected to use every pattern.
  const isWhole = ruling && posix.dirname(ruling.file) === root;
  const unmatched = isWhole ? Patterns.of(ruling).unmatched(files.map(({ path }) => path)) : [];
  return {
    entries: [...ofFiles, ...ofFolders].sort((a, b) => inNameOrder(a.name, b.name)),
    parts: [...parts].map(nameOf),
    findings: unmatched.map((pattern) => ({ code: 'unmatched-pattern', pattern })),
  };
}
