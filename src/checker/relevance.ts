const NAME = /queen|퀸|(?<!\d)(?:9663|12952|2806)(?!\d)/i;
/** Other problems about queens, and LeetCode's own number 2806. */
const OTHER_PROBLEM = /queens?[\W_]*(?:that|attack)|capture|rounded/i;
const SIGNATURE = /\b(?:totalNQueens|solveNQueens|total_n_queens|solve_n_queens|n_?queens?)\s{0,9}[(=]/i;

/** Whether a file's name, or its folder's (`9663. N-Queen/Main.java`), plainly says N-Queens. */
export function isNamedForQueens(path: string): boolean {
  const [file = '', folder = ''] = path.normalize('NFKC').split(/[\\/]/).reverse();
  const says = (name: string): boolean => NAME.test(name) && !OTHER_PROBLEM.test(name);
  return says(file) || says(folder);
}

export function hasQueensSignature(text: string): boolean {
  return SIGNATURE.test(text);
}
