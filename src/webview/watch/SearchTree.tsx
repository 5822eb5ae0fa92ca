import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { searchOf, type Search } from '../../queens/teaching/search';
import type { Step } from '../../queens/teaching/step';
import { MAX_TREE_NODES, treeOf, type Tree, type TreeNode } from '../../queens/teaching/tree';
import { useNotation } from '../board/notation';
import { Button } from '../ui/Button';
import { format } from '../ui/formats';
import { useWidth } from './useWidth';

const LEVEL_HEIGHT = 28;
const MARGIN = 13;
/** Below this radius a node has no room for its number. */
const LABELLED_RADIUS = 7;

interface Props {
  readonly search: Search;
  readonly step: Step;
  readonly onSeek: (step: number) => void;
}

export function SearchTree({ onResize, ...props }: Props & { onResize: (n: number) => void }): VNode {
  const { search } = props;
  const tree = useMemo(() => treeOf(search), [search]);
  if (tree) return <Drawing {...props} tree={tree} />;

  let drawableSize = 1;
  while (searchOf(drawableSize + 1, search.method).total.nodes <= MAX_TREE_NODES) drawableSize++;
  return (
    <p>
      {l10n.t('This tree has {0} nodes, too many to draw.', format.number(search.total.nodes))}{' '}
      <Button kind="link" onClick={() => onResize(drawableSize)}>
        {l10n.t('Watch N = {0}', drawableSize)}
      </Button>
    </p>
  );
}

function Drawing({ search, step: { work }, tree, onSeek }: Props & { tree: Tree }): VNode {
  const { base } = useNotation();
  const [box, width] = useWidth();
  const spacing = (width - 2 * MARGIN) / tree.leaves;
  const xOf = (node: TreeNode): number => MARGIN + (node.x + 0.5) * spacing;
  const yOf = (node: TreeNode): number => MARGIN + node.depth * LEVEL_HEIGHT;
  const radii = useMemo(() => radiiByDepth(tree, spacing), [tree, spacing]);
  const visited = tree.nodes.slice(0, work.nodes);
  const stateOf = (node: TreeNode): string => {
    const finished = node.last <= work.steps;
    return `${node.last >= work.steps ? 'active' : ''} ${finished ? node.outcome : ''}`;
  };
  const progress = l10n.t('Nodes visited: {0} of {1}', work.nodes, search.total.nodes);

  function renderNode(node: TreeNode): VNode {
    const { outcome, column } = node;
    const radius = Math.max(radii[node.depth] ?? 0, outcome === 'solution' ? 4 : 0);
    return (
      <g
        key={node.first}
        class={`node ${stateOf(node)}`}
        transform={`translate(${xOf(node)} ${yOf(node)})`}
        onClick={() => onSeek(node.first)}
      >
        <Shape radius={radius} outcome={node.last <= work.steps ? outcome : 'branch'} />
        {radius >= LABELLED_RADIUS && column !== undefined && <text>{column + base}</text>}
      </g>
    );
  }

  const legend = [
    ['branch', 'active', l10n.t('on the call stack')],
    ['dead-end', 'dead-end', l10n.t('dead end')],
    ['solution', 'solution', l10n.t('solution')],
  ] as const;
  return (
    <div ref={box} class="tree">
      <svg width="100%" height={2 * MARGIN + search.n * LEVEL_HEIGHT} role="img" aria-label={progress}>
        {visited.map(
          (node) =>
            node.parent && (
              <line
                key={node.first}
                class={stateOf(node)}
                x1={xOf(node.parent)}
                y1={yOf(node.parent)}
                x2={xOf(node)}
                y2={yOf(node)}
              />
            ),
        )}
        {visited.map(renderNode)}
      </svg>
      <p class="legend muted">
        <span>{progress}</span>
        {legend.map(([outcome, state, name]) => (
          <span key={state} aria-hidden="true">
            <svg class={`node ${state}`} width="14" height="14" viewBox="-7 -7 14 14">
              <Shape radius={5} outcome={outcome} />
            </svg>
            {name}
          </span>
        ))}
      </p>
    </div>
  );
}

function Shape({ radius, outcome }: { radius: number; outcome: TreeNode['outcome'] }): VNode {
  if (outcome === 'branch') return <circle r={radius} />;
  const half = 0.88 * radius;
  const transform = outcome === 'solution' ? 'rotate(45)' : undefined;
  return <rect x={-half} y={-half} width={2 * half} height={2 * half} transform={transform} />;
}

/** As large as the closest two nodes of each level allow. */
function radiiByDepth({ nodes }: Tree, spacing: number): number[] {
  const radii: number[] = [];
  const lastX: number[] = [];
  for (const { depth, x } of nodes) {
    const gap = (x - (lastX[depth] ?? -Infinity)) * spacing;
    radii[depth] = Math.max(0.8, Math.min(radii[depth] ?? 9, 0.42 * gap));
    lastX[depth] = x;
  }
  return radii;
}
