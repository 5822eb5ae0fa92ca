import { dirname, relative, sep } from 'node:path';
import { RENAMED, type JoinedLayout, type OwnFile, type Stretch } from '../languages/joining';
import { fixOf } from '../mend/fix';
import type { Fix } from '../report/findings';
import { placeOf, type Place, type Spot } from '../report/place';
import { trimmed, type Edit } from '../syntax/edits';
import type { Source } from '../syntax/source';

/** A program's files as one text, and the way back from it. */
export class Joined {
  readonly source: Source;
  /** Those that make the program, the checked one among them. */
  readonly files: readonly OwnFile[];
  private readonly stretches: readonly (Stretch & { readonly at: number })[];
  private readonly lineStarts: readonly number[];

  /** `main` is the file that starts the program. */
  constructor(
    readonly checked: OwnFile,
    readonly main: OwnFile,
    readonly layout: JoinedLayout,
    parse: (text: string) => Source,
  ) {
    let text = '';
    this.stretches = layout.stretches.map((stretch) => {
      const at = text.length;
      text += stretch.text ?? stretch.file.source.slice(stretch);
      return { ...stretch, at };
    });
    this.source = text === main.source.text ? main.source : parse(text);
    this.files = [...new Set(layout.stretches.map(({ file }) => file))];
    this.lineStarts = [...text.matchAll(/(?<=^|\n)[ \t]*/g)].map(
      ({ 0: indent, index }) => index + indent.length,
    );
  }

  get paths(): Set<string> {
    return new Set(this.files.map(({ path }) => path));
  }

  placeOf({ path, cell }: Omit<OwnFile, 'source'>): Place {
    const file = relative(dirname(this.checked.path), path).replaceAll(sep, '/');
    return placeOf({ file: path === this.checked.path ? undefined : file, cell });
  }

  /** Where a line of the joined text comes from. */
  locate(line: number): Spot {
    const offset = this.lineStarts[line - 1] ?? this.source.text.length;
    const stretch = this.stretches.findLast(({ at }) => at <= offset);
    if (!stretch) return { line };
    const { file, start, at, text } = stretch;
    return {
      ...this.placeOf(file),
      line: file.source.lineAt(start + (text === undefined ? offset - at : 0)),
    };
  }

  /** Undefined if an edit touches what the learner did not write. */
  fixOf(fix: Fix): Fix | undefined {
    const edits = fix.edits.map((edit) => this.editOf(edit) ?? this.editOf(trimmed(edit, this.source.text)));
    return edits.every((edit) => edit !== undefined) ? { edits } : undefined;
  }

  private editOf({ start, end, text }: Edit): Fix['edits'][number] | undefined {
    const stretch = this.stretches.find(
      (each) => each.text === undefined && each.at <= start && end <= each.at + each.end - each.start,
    );
    if (!stretch || /\bnq[_:]/.test(text)) return undefined;
    const { file } = stretch;
    const shift = stretch.start - stretch.at;
    const own = { start: start + shift, end: end + shift, text: text.replace(RENAMED, '') };
    const [edit] = fixOf(file.source, [own]).edits;
    return edit && { ...edit, ...this.placeOf(file) };
  }
}
