import './board.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range, type Square } from '../../queens/position';
import { BoardArray } from './BoardArray';
import { useNotation } from './notation';
import { Pieces, type PiecesProps } from './Pieces';
import { Squares, type SquaresProps } from './Squares';

export interface BoardProps extends PiecesProps, Omit<SquaresProps, 'pointed' | 'onPoint'> {
  /** The array is the learner's link between code and picture, so it is shown unless this is set. */
  readonly hideArray?: boolean;
}

/** The one board. It fills its parent's width, up to the CSS variable `--board-size`. */
export function Board(props: BoardProps): VNode {
  const { n, queens, hideArray } = props;
  const [pointed, setPointed] = useState<Square>();
  return (
    <figure class="board-figure" style={{ '--n': n }}>
      <div class="board">
        <Coordinates n={n} axis="columns" />
        <Coordinates n={n} axis="rows" />
        <div class="board-surface">
          <Squares {...props} pointed={pointed} onPoint={setPointed} />
          <Pieces {...props} />
        </div>
      </div>
      {!hideArray && <BoardArray n={n} queens={queens} pointed={pointed} onPoint={setPointed} />}
    </figure>
  );
}

function Coordinates({ n, axis }: { n: number; axis: 'rows' | 'columns' }): VNode {
  const { base } = useNotation();
  const step = Math.ceil(n / 16);
  return (
    <div class={`board-coordinates ${axis}`} aria-hidden="true">
      {range(n).map((line) => (
        <span key={line}>{line % step === 0 && line + base}</span>
      ))}
    </div>
  );
}
