import type { Destination } from '../../protocol/shell';
import type { Position } from '../../queens/position';

export interface ViewProps {
  /** Each tab has an N of its own, so that solving one size leaves a practice board alone. */
  readonly n: number;
  /** Set while the Solutions tab is narrowed to the completions of a position. */
  readonly position?: Position;
  readonly navigate: (destination: Destination) => void;
}
