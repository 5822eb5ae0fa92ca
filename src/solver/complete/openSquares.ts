import { range, type Square } from '../../queens/position';

/**
 * The squares still open, with how many each line has. Rows are lines 0 to N - 1 and columns N to 2N - 1.
 * A square is `row * N + column`.
 */
export class OpenSquares {
  private readonly isOpen: Uint8Array;
  private readonly counts: Int32Array;
  private readonly filled: Uint8Array;
  /** Squares in the order that they were closed, for taking queens back. */
  private readonly trail: number[] = [];

  constructor(
    readonly n: number,
    openColumns: readonly (readonly number[])[],
  ) {
    this.isOpen = new Uint8Array(n * n);
    this.counts = new Int32Array(2 * n);
    this.filled = new Uint8Array(2 * n);
    openColumns.forEach((columns, row) => columns.forEach((column) => this.setOpen(row * n + column, true)));
  }

  /** The lines without a queen that have the fewest open squares. Empty when the board is solved. */
  tightestLines(): number[] {
    let fewest = Infinity;
    let lines: number[] = [];
    this.counts.forEach((count, line) => {
      if (this.filled[line] || count > fewest) return;
      if (count < fewest) [fewest, lines] = [count, []];
      lines.push(line);
    });
    return lines;
  }

  squaresOn(line: number): Square[] {
    const { n } = this;
    return range(n)
      .map((step): Square => (line < n ? [line, step] : [step, line - n]))
      .filter(([row, column]) => this.isOpen[row * n + column]);
  }

  /** Returns the function that takes the queen back. */
  place([row, column]: Square): () => void {
    const { n, trail } = this;
    const trailLength = trail.length;
    this.filled[row] = this.filled[n + column] = 1;
    for (let step = 0; step < n; step++) {
      this.close(row, step);
      this.close(step, column);
      this.close(step, column + step - row);
      this.close(step, column - step + row);
    }
    return () => {
      this.filled[row] = this.filled[n + column] = 0;
      for (const square of trail.splice(trailLength)) this.setOpen(square, true);
    };
  }

  private close(row: number, column: number): void {
    const square = row * this.n + column;
    if (column < 0 || column >= this.n || !this.isOpen[square]) return;
    this.setOpen(square, false);
    this.trail.push(square);
  }

  private setOpen(square: number, open: boolean): void {
    const { n, counts } = this;
    const change = open ? 1 : -1;
    const row = Math.floor(square / n);
    const columnLine = n + (square % n);
    this.isOpen[square] = Number(open);
    counts[row] = (counts[row] ?? 0) + change;
    counts[columnLine] = (counts[columnLine] ?? 0) + change;
  }
}
