import { unwatchFile, watchFile } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isSolution } from '../../queens/attacks';
import { MAX_COUNTED_SIZE, type Solution } from '../../queens/position';
import { compareSolutions } from '../../queens/symmetry';

/** A later format takes a new folder, and reads this one too. */
const VERSION_FOLDER = 'v1';
const RADIX = 32;
const RECORD_NAME = /^([0-9a-v]+)\.found$/;
const POLL_MS = 500;

/**
 * The solutions that the learner has found. Each is an empty file whose name is its columns, one digit for
 * each row. Nothing is ever rewritten, so two windows need no lock and a crash cannot tear a record.
 */
export class FindStore {
  private readonly folder: string;

  constructor(root: string) {
    this.folder = path.join(root, VERSION_FOLDER);
  }

  async add(solution: Solution): Promise<void> {
    if (!isRecordable(solution)) throw new RangeError(`[${solution.join(', ')}] is not a solution.`);
    await mkdir(this.folder, { recursive: true });
    await writeFile(this.fileOf(solution), '');
  }

  /** By N, and then in the order of the list. Files that are not records are passed over. */
  async all(): Promise<Solution[]> {
    const entries = await readdir(this.folder, { withFileTypes: true }).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
      throw error;
    });
    return entries
      .filter((entry) => entry.isFile())
      .map(({ name }) => Array.from(RECORD_NAME.exec(name)?.[1] ?? '', (digit) => parseInt(digit, RADIX)))
      .filter(isRecordable)
      .sort((a, b) => a.length - b.length || compareSolutions(a, b));
  }

  async remove(solutions: readonly Solution[]): Promise<void> {
    for (const solution of solutions) await rm(this.fileOf(solution), { force: true });
  }

  /** Reports any window's changes until `signal` aborts. It polls, because the folder may not exist yet. */
  watch(onChange: () => void, signal: AbortSignal): void {
    watchFile(this.folder, { interval: POLL_MS, persistent: false }, onChange);
    signal.addEventListener('abort', () => unwatchFile(this.folder, onChange));
  }

  private fileOf(solution: Solution): string {
    return path.join(this.folder, `${solution.map((column) => column.toString(RADIX)).join('')}.found`);
  }
}

function isRecordable(solution: Solution): boolean {
  return solution.length > 0 && solution.length <= MAX_COUNTED_SIZE && isSolution(solution);
}
