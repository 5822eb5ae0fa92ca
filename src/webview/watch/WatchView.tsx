import type { VNode } from 'preact';
import { Board } from '../board/Board';
import type { ViewProps } from '../shell/view';

export function WatchView({ n }: ViewProps): VNode {
  return (
    <Board
      n={n}
      label="watch"
      queens={[
        [0, 1],
        [1, 3],
      ]}
      given={[[0, 1]]}
      ghosts={[[2, 0]]}
      blocked={[[3, 3]]}
    />
  );
}
