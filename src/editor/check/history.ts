import * as vscode from 'vscode';
import type { ShapeId } from '../../checker/report';
import { isShapeId } from '../../checker/shapes';
import type { Relocate } from './moves';

const KEY = 'checkedFiles';
const MOST_REMEMBERED = 500;

interface Stored {
  readonly version: 1;
  /** By URI, oldest first. */
  readonly files: Readonly<Record<string, { readonly shape?: string }>>;
}

/** The files of this workspace that were checked before, and the shape that was chosen for each. */
export class History {
  // An unsaved document's name is used again for the next one, so it is remembered only until it closes.
  private readonly untitled = new Map<string, { shape?: string }>();

  constructor(private readonly state: vscode.Memento) {}

  has(uri: vscode.Uri): boolean {
    return this.entry(uri) !== undefined;
  }

  shapeOf(uri: vscode.Uri): ShapeId | undefined {
    const shape = this.entry(uri)?.shape;
    return isShapeId(shape) ? shape : undefined;
  }

  remember(uri: vscode.Uri, shape: ShapeId | undefined): void {
    const key = uri.toString();
    if (uri.scheme === 'untitled') return void this.untitled.set(key, { shape });
    const others = Object.entries(this.files()).filter(([other]) => other !== key);
    const files = { ...Object.fromEntries(others.slice(-MOST_REMEMBERED)), [key]: { shape } };
    void this.state.update(KEY, { version: 1, files } satisfies Stored);
  }

  /** A deleted file stays, since it often comes back. */
  relocate(relocate: Relocate): void {
    for (const key of [...this.untitled.keys(), ...Object.keys(this.files())]) {
      const from = vscode.Uri.parse(key);
      const to = relocate(from);
      if (to === from) continue;
      if (to) this.remember(to, this.shapeOf(from));
      this.untitled.delete(key);
    }
  }

  private entry(uri: vscode.Uri): Stored['files'][string] | undefined {
    return this.untitled.get(uri.toString()) ?? this.files()[uri.toString()];
  }

  private files(): Stored['files'] {
    return this.state.get<Stored>(KEY)?.files ?? {};
  }
}
