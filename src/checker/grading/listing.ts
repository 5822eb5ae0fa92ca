import { posix } from 'node:path';
import { parseAssignment, type Assignment } from './assignment';
import type { FolderDisk } from './disk';
import { isLibrary, isLitter, NOT_SOURCES } from './notSources';
import { Patterns } from './patterns';
import { ASSIGNMENT_FILE } from './rules';

export interface Listed {
  /** Whole, with forward slashes. */
  readonly path: string;
  readonly assignment?: Assignment;
}

export interface Listing<File extends Listed = Listed> {
  readonly folder: string;
  /** The assignment at or above the folder. Only without one does each file follow its nearest. */
  readonly ruling?: Assignment;
  readonly files: readonly File[];
  /** Each before those inside it. One that cannot be read has the system's code for why. */
  readonly folders: readonly (Listed & { readonly error?: string })[];
}

export const inNameOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Everything in a folder that may be somebody's work. */
export async function listFolder(disk: FolderDisk, root: string, ruling?: Assignment): Promise<Listing> {
  const files: Listed[] = [];
  const folders: Listing['folders'][number][] = [];

  async function assignmentIn(folder: string, names: readonly string[]): Promise<Assignment | undefined> {
    if (!names.some((each) => each.toLowerCase() === ASSIGNMENT_FILE)) return undefined;
    const name = posix.join(folder, ASSIGNMENT_FILE);
    const text = await disk.read(name);
    // Only Windows and macOS take NQueens.json for it.
    if (typeof text !== 'string' && !names.includes(ASSIGNMENT_FILE)) return undefined;
    const contents =
      typeof text === 'string'
        ? parseAssignment(name, text)
        : ({ fault: { code: 'bad-assignment', file: name, problem: 'unreadable' } } as const);
    return { file: posix.join(root, name), name, ...contents };
  }

  /** In a folder that is not searched for solutions, only what the rules name is listed. */
  async function visit(folder: string, above: Assignment | undefined, isSearched: boolean): Promise<void> {
    const here = posix.join(root, folder);
    const entries = await disk.list(folder).catch((error: unknown) => {
      const { code, message } = error as NodeJS.ErrnoException;
      // It was deleted since its parent was listed.
      if (code !== 'ENOENT') folders.push({ path: here, assignment: above, error: code ?? message });
    });
    if (!entries) return;
    const names = entries.map(({ name }) => name);
    const assignment = ruling ?? (await assignmentIn(folder, names)) ?? above;
    const patterns = Patterns.of(assignment);
    if (isSearched) folders.push({ path: here, assignment });
    for (const { name, isFolder } of entries.filter((entry) => !isLitter(entry.name))) {
      const [inside, path] = [posix.join(folder, name), posix.join(here, name)];
      if (!isFolder) {
        if (isSearched || patterns.takes(path)) files.push({ path, assignment });
      } else if (isSearched && !NOT_SOURCES.includes(name)) await visit(inside, assignment, true);
      // `**/main.py` does not mean every library's.
      else if (patterns.reaches(path) && (!isLibrary(name) || patterns.spells(name)))
        await visit(inside, assignment, false);
    }
  }

  await visit('', ruling, true);
  return { folder: root, ruling, folders, files: files.sort((a, b) => inNameOrder(a.path, b.path)) };
}
