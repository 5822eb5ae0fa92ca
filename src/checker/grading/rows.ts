import type { Finding } from '../report/findings';
import type { CheckReport } from '../report/report';

/** A file that has a row or could be given one, or a folder that has a row for want of a file. */
export interface RosterEntry {
  /** From the checked folder, with forward slashes. A folder's ends with one. */
  readonly name: string;
  /** Where the rules have a folder for each student. */
  readonly student?: string;
  /** It has a row unless it is unticked. */
  readonly isWanted: boolean;
  /** Its program has changed on the branch. */
  readonly isChanged: boolean;
  /** Why there is nothing to run. */
  readonly obstacle?: Finding;
  /** The `rulesKey` of the assignment that it follows. */
  readonly rules?: string;
  /** The other files of its program, by their paths from its folder. */
  readonly others?: readonly string[];
  /** Differs whenever its text does. */
  readonly stamp?: string;
}

/** What a folder holds now, under its rules. */
export interface Roster {
  readonly entries: readonly RosterEntry[];
  /** The names of the files that are checked as part of another's program. */
  readonly parts: readonly string[];
  /** About the rules. */
  readonly findings: readonly Finding[];
}

export const isForFolder = ({ name }: Pick<RosterEntry, 'name'>): boolean => name.endsWith('/');

/** The picked entries. A misnamed file that is picked all the same takes the place of its folder's row. */
export function rowsOf<Each extends RosterEntry>(
  entries: readonly Each[],
  isPicked: (entry: Each) => boolean,
): Each[] {
  const picked = entries.filter(isPicked);
  const isReplaced = (folder: Each): boolean =>
    picked.some((each) => !isForFolder(each) && (folder.name === './' || each.name.startsWith(folder.name)));
  return picked.filter((each) => !isForFolder(each) || !isReplaced(each));
}

/** An empty folder that was made to save reports in is nobody's. `destination` is a name as an entry's is. */
export function isMadeFor(
  { name, obstacle }: Pick<RosterEntry, 'name' | 'obstacle'>,
  destination: string,
): boolean {
  return obstacle?.code === 'nothing-handed-in' && `${destination}/`.startsWith(name);
}

/** The report of a row that has nothing to run. `sizes` are those that the rules ask for. */
export function reportOfObstacle(obstacle: Finding, sizes: readonly number[] = []): CheckReport {
  return { verdict: 'not-run', stage: 'done', sizes, cases: [], findings: [obstacle] };
}
