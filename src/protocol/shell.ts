import type { Notation } from '../queens/notation';
import type { Position } from '../queens/position';

export type Tab = 'solutions' | 'practice' | 'watch' | 'check';

export interface Destination {
  readonly tab: Tab;
  readonly n?: number;
  /** Narrows the Solutions tab to the completions of a position. */
  readonly position?: Position;
}

export type ShellToHost = { type: 'ready' } | { type: 'copy'; text: string };

export type ShellToPage =
  | { type: 'start'; translations: Record<string, string>; notation: Notation; destination?: Destination }
  | { type: 'notation'; notation: Notation }
  | { type: 'show'; destination: Destination };
