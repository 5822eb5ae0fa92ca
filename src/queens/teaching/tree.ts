import type { Search } from './search';

/** More nodes than this cannot be told apart in a narrow panel. */
export const MAX_TREE_NODES = 400;

export interface TreeNode {
  readonly parent?: TreeNode;
  /** The number of queens placed. */
  readonly depth: number;
  /** The column of the last of them. */
  readonly column?: number;
  /** The numbers of the steps where this call starts and returns. */
  readonly first: number;
  last: number;
  outcome: 'branch' | 'dead-end' | 'solution';
  /** Leaves stand at 0, 1, 2, ... and a branch stands over the middle of its leaves. */
  x: number;
}

export interface Tree {
  /** In the order that the search visits them. */
  readonly nodes: readonly TreeNode[];
  readonly leaves: number;
}

/** The whole tree is laid out at once, so that nothing moves while it grows. */
export function treeOf(search: Search): Tree | undefined {
  if (search.total.nodes > MAX_TREE_NODES) return undefined;
  const nodes: TreeNode[] = [];
  let open: TreeNode | undefined;
  let leaves = 0;
  for (const { kind, board, stack, work } of search.stepsFrom('steps', 1)) {
    if (work.nodes > nodes.length) {
      const depth = stack.length - 1;
      if (open) open.outcome = 'branch';
      open = {
        parent: open,
        depth,
        column: board[depth - 1],
        first: work.steps,
        last: work.steps,
        outcome: kind === 'solution' ? 'solution' : 'dead-end',
        x: leaves,
      };
      nodes.push(open);
    }
    if (open && (kind === 'return' || kind === 'solution' || kind === 'invalid')) {
      if (open.outcome === 'branch') open.x = (open.x + leaves - 1) / 2;
      else leaves++;
      open.last = work.steps;
      open = open.parent;
    }
  }
  return { nodes, leaves };
}
