import { Fragment, type VNode } from 'preact';
import { queensByIndex } from '../../queens/notation';
import { sameSquare, type Square } from '../../queens/position';
import { arrayName, useNotation } from './notation';

interface Props {
  readonly n: number;
  readonly queens: readonly Square[];
  readonly pointed: Square | undefined;
  readonly onPoint: (square: Square | undefined) => void;
}

export function BoardArray({ n, queens, pointed, onPoint }: Props): VNode {
  const notation = useNotation();
  const byRow = notation.index === 'row';
  return (
    <figcaption class="board-array" onPointerLeave={() => onPoint(undefined)}>
      <span class="muted">{arrayName(notation)} = </span>[
      {queensByIndex(n, queens, notation).map((queen, index) => {
        const value = queen ? queen[byRow ? 1 : 0] + notation.base : '·';
        return (
          <Fragment key={index}>
            {index > 0 && ', '}
            <span
              class={queen && pointed && sameSquare(queen, pointed) ? 'entry pointed' : 'entry'}
              title={`board[${index + notation.base}] = ${queen ? value : 'EMPTY'}`}
              onPointerEnter={() => onPoint(queen)}
            >
              {value}
            </span>
          </Fragment>
        );
      })}
      ]
    </figcaption>
  );
}
