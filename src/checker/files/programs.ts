// Which files make a program.
import { basename, dirname, extname, resolve } from 'node:path';
import { findJudgedFunction } from '../judge/calling/judgedFunction';
import { SHAPES } from '../judge/shapes';
import { spliced, type Disk, type JoinedLayout, type OwnFile } from '../languages/joining';
import type { Language } from '../languages/language';
import { languageOfFile, type Submission } from '../languages/submission';
import { notRun } from '../report/verdict';
import { hasJudgeComments } from '../run/submitRegion';
import { mayHaveMain } from '../syntax/callGraph';
import { outlineOf } from '../syntax/outline';
import { parserFor } from '../syntax/parser';
import { Source } from '../syntax/source';
import { Folders } from './folders';
import { Joined } from './joined';
import { isNotebook, readNotebook } from './notebook';

/** A test uses a program, and is no part of it. */
export const isTest = (path: string): boolean =>
  /(?:^|[\W_])(?:tests?|spec|bench\w*)(?:[\W_]|$)|Tests?\.|^Test[A-Z]/.test(basename(path));

/** Joins programs of one language. Each file is read and parsed once, however many programs look at it. */
export class Programs {
  private readonly files = new Map<string, OwnFile | undefined>();

  private constructor(
    private readonly language: Language,
    private readonly folders: Folders,
    private readonly parse: (text: string) => Source,
  ) {}

  static async in(folders: Folders, language: Language): Promise<Programs> {
    const parser = language.grammar && (await parserFor(language.grammar));
    return new Programs(language, folders, (text) => new Source(text, parser));
  }

  /** The program that a file starts, or else the one program beside it that uses it. */
  of(path: string, seeksUser = true): Joined | undefined {
    const file = this.disk.read(path);
    if (!file) return undefined;
    const own = this.joined(file, file);
    if (!seeksUser || isNotebook(path) || !this.language.joining || this.standsAlone(file)) return own;
    const [user, ...more] = this.usersOf(file);
    return user && more.length === 0 ? user : own;
  }

  alone({ checked }: Joined): Joined {
    return new Joined(checked, checked, { stretches: spliced(checked) }, this.parse);
  }

  private readonly disk: Disk = {
    read: (wanted) => {
      const path = this.folders.find(resolve(wanted));
      // Python would not take queue.py for `import Queue`, nor Queue.py for `import queue`.
      if (path === undefined || (path.endsWith('.py') && path.normalize() !== resolve(wanted).normalize()))
        return undefined;
      if (!this.files.has(path)) {
        const text = this.folders.textOf(path);
        this.files.set(path, text === undefined ? undefined : { path, source: this.parse(text) });
      }
      return this.files.get(path);
    },
    sourcesIn: (folder) =>
      this.folders
        .list(resolve(folder))
        .filter((path) => languageOfFile(path, [this.language]) && !isNotebook(path))
        .flatMap((path) => this.disk.read(path) ?? []),
  };

  private joined(checked: OwnFile, main: OwnFile): Joined {
    return new Joined(checked, main, this.layoutOf(main), this.parse);
  }

  private layoutOf(main: OwnFile): JoinedLayout {
    const { joining } = this.language;
    const { path, source } = main;
    if (isNotebook(path)) {
      const notebook = readNotebook(source.text);
      if (!notebook) throw notRun({ code: 'bad-notebook' });
      if (notebook.language !== this.language.id || !joining?.joinCells)
        throw notRun({ code: 'unknown-language' });
      const cells = notebook.cells.flatMap((text, index) =>
        text.trim() ? [{ path, cell: index + 1, source: this.parse(text) }] : [],
      );
      return joining.joinCells(cells, this.disk);
    }
    // A judge is sent one file.
    const layout = hasJudgeComments(source) ? undefined : joining?.join(main, this.disk);
    const isOneFile = layout?.stretches.every(({ file }) => file === main) ?? true;
    return layout && !isOneFile ? layout : { stretches: spliced(main), rivals: layout?.rivals };
  }

  private startsItself({ source }: OwnFile): boolean {
    if (this.language.needsMain) return mayHaveMain(source);
    return outlineOf(source).calls.some(
      ({ within, name, part }) =>
        !within &&
        name !== 'require' &&
        (part.parent?.role === 'statement' || outlineOf(source).routines.some((each) => each.name === name)),
    );
  }

  private standsAlone(file: OwnFile): boolean {
    const isJudged = Object.values(SHAPES).some(({ id, calling }) => {
      const entry = calling.function && findJudgedFunction(file.source, this.language, calling.function);
      return id !== 'function' && entry && !entry.misfit;
    });
    return isJudged || this.startsItself(file);
  }

  private usersOf(file: OwnFile): Joined[] {
    const { routines, owners } = outlineOf(file.source);
    const names = [
      basename(file.path, extname(file.path)),
      ...[...owners, ...routines].map(({ name }) => name),
    ];
    return this.disk
      .sourcesIn(dirname(file.path))
      .filter((other) => other !== file && !isTest(other.path))
      .filter((other) => names.some((name) => other.source.text.includes(name)) && this.startsItself(other))
      .map((other) => this.joined(file, other))
      .filter(({ files }) => files.includes(file));
  }
}

/** A check reads no file: it has the texts that it was given. */
export function foldersOf({
  text,
  fileName,
  folder = '/',
  others = {},
}: Submission): [Folders, path: string] {
  const path = resolve(folder, fileName);
  const given = Object.entries(others).map(([name, other]) => [resolve(folder, name), other] as const);
  return [new Folders(new Map([...given, [path, text]])), path];
}
