// What a language needs to make one text of a program's files.
import type { Source } from '../syntax/source';
import { inOrder, type Span } from '../syntax/span';

/** A file of the learner's, or a cell of one. */
export interface OwnFile {
  /** Absolute. */
  readonly path: string;
  readonly cell?: number;
  readonly source: Source;
}

export interface Disk {
  /** Gives the same object for the same file. */
  readonly read: (path: string) => OwnFile | undefined;
  /** A folder's files in the program's language. */
  readonly sourcesIn: (folder: string) => readonly OwnFile[];
}

/** A stretch of the joined text: a span of a file, or `text` that stands in its place. */
export interface Stretch extends Span {
  readonly file: OwnFile;
  readonly text?: string;
}

export interface Splice extends Span {
  readonly by: string | readonly Stretch[];
}

export interface JoinedLayout {
  readonly stretches: readonly Stretch[];
  /** Left out, since each defines the same thing that the program needs. */
  readonly rivals?: readonly OwnFile[];
  /** The files were chosen by the names that they declare, which may be the library's too. */
  readonly isGuessed?: boolean;
  /** The files name each other in a way that may not survive in one text. */
  readonly isFragile?: boolean;
}

export interface Joining {
  readonly join: (main: OwnFile, disk: Disk) => JoinedLayout;
  readonly joinCells?: (cells: readonly OwnFile[], disk: Disk) => JoinedLayout;
  /** What is written to disk, where modules must be kept apart when they run. No line may move. */
  readonly asBuilt?: (text: string) => string | Promise<string>;
  /** Lets a harness at the end of the text use a name that lies in a module. */
  readonly expose?: (source: Source, module: string, name: string) => Source;
}

/** Ends a name that was changed because two files have it. */
export const RENAMED = /_nq\d+\b/g;
export const renamed = (name: string, index: number): string => `${name}_nq${index}`;

export function added(file: OwnFile, text: string, at = file.source.text.length): Stretch {
  return { file, start: at, end: at, text };
}

/** A whole file with some spans replaced. A splice that lies within an earlier one is passed over. */
export function spliced(file: OwnFile, splices: readonly Splice[] = []): Stretch[] {
  const stretches: Stretch[] = [];
  let done = 0;
  for (const { start, end, by } of inOrder(splices)) {
    if (start < done) continue;
    stretches.push({ file, start: done, end: start });
    stretches.push(...(typeof by === 'string' ? [{ file, start, end, text: by }] : by));
    done = end;
  }
  return [...stretches, { file, start: done, end: file.source.text.length }];
}

export const removal = ({ start, end }: Span): Splice => ({ start, end, by: '' });
