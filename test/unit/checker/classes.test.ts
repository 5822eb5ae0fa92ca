import assert from 'node:assert/strict';
import { edited } from '../../../src/checker/syntax/edits';
import { useRecording } from './recordings';
import { assertReport, codes, explain, trace } from './support';

const { check, describeRecording } = useRecording('classes');

/** Each has `count` and `solve`, and `DIAGONAL` where a queen's diagonal is tested. */
const CLASSES = {
  'Board.java': `public class Board {
  private int[] at;
  public Board(int size) { at = new int[size]; }
  private boolean isSafe(int row, int col) {
    for (int r = 0; r < row; r++) if (at[r] == col || DIAGONAL(at[r] - col) == row - r) return false;
    return true;
  }
  public boolean solve() { return place(0); }
  private boolean place(int row) {
    if (row == at.length) return true;
    for (int col = 0; col < at.length; col++) {
      if (!isSafe(row, col)) continue;
      at[row] = col;
      if (place(row + 1)) return true;
    }
    return false;
  }
  public int count() { return below(0); }
  private int below(int row) {
    if (row == at.length) return 1;
    int total = 0;
    for (int col = 0; col < at.length; col++) {
      if (!isSafe(row, col)) continue;
      at[row] = col;
      total += below(row + 1);
    }
    return total;
  }
  public String toString() {
    String text = "";
    for (int col : at) text += "[ ]".repeat(col) + "[Q]" + "[ ]".repeat(at.length - col - 1) + "\\n";
    return text;
  }
}`,
  'board.py': `class Board:
    def __init__(self, n):
        self.n, self.at = n, [0] * n
    def free(self, row):
        return [c for c in range(self.n) if all(q != c and DIAGONAL(q - c) != row - r for r, q in enumerate(self.at[:row]))]
    def solve(self, row=0):
        if row == self.n:
            return True
        for col in self.free(row):
            self.at[row] = col
            if self.solve(row + 1):
                return True
        return False
    def count(self, row=0):
        total = int(row == self.n)
        for col in self.free(row):
            self.at[row] = col
            total += self.count(row + 1)
        return total
    def print_board(self):
        for col in self.at:
            print(". " * col + "Q " + ". " * (self.n - col - 1))
`,
  'board.js': `class Board {
  constructor(size) { this.size = size; this.at = []; }
  free() {
    return [...Array(this.size).keys()].filter((c) => this.at.every((q, r) => q !== c && DIAGONAL(q - c) !== this.at.length - r));
  }
  solve() {
    if (this.at.length === this.size) return true;
    for (const col of this.free()) { this.at.push(col); if (this.solve()) return true; this.at.pop(); }
    return false;
  }
  count() {
    let total = Number(this.at.length === this.size);
    for (const col of this.free()) { this.at.push(col); total += this.count(); this.at.pop(); }
    return total;
  }
  toString() { return this.at.map((col) => '.'.repeat(col) + 'Q' + '.'.repeat(this.size - col - 1)).join('\\n'); }
}`,
  'board.cpp': `#include <cstdio>
#include <cstdlib>
class Board {
  int n, at[20];
  bool isSafe(int row, int col) {
    for (int r = 0; r < row; r++) if (at[r] == col || DIAGONAL(at[r] - col) == row - r) return false;
    return true;
  }
public:
  explicit Board(int size) : n(size) {}
  bool solve(int row = 0) {
    if (row == n) return true;
    for (at[row] = 0; at[row] < n; at[row]++) if (isSafe(row, at[row]) && solve(row + 1)) return true;
    return false;
  }
  int count(int row = 0) {
    if (row == n) return 1;
    int total = 0;
    for (at[row] = 0; at[row] < n; at[row]++) if (isSafe(row, at[row])) total += count(row + 1);
    return total;
  }
  void display() const {
    for (int r = 0; r < n; r++, puts("")) for (int c = 0; c < n; c++) putchar(at[r] == c ? 'Q' : '.');
  }
};`,
  'Board.kt': `class Board(val size: Int) {
  private val at = IntArray(size)
  private fun free(row: Int) = (0 until size).filter { c -> (0 until row).all { at[it] != c && DIAGONAL(at[it] - c) != row - it } }
  fun solve(row: Int = 0): Boolean {
    if (row == size) return true
    for (col in free(row)) { at[row] = col; if (solve(row + 1)) return true }
    return false
  }
  fun count(row: Int = 0): Int = if (row == size) 1 else free(row).sumOf { at[row] = it; count(row + 1) }
  override fun toString() = at.joinToString("\\n") { ".".repeat(it) + "Q" + ".".repeat(size - it - 1) }
}`,
};

const right = (file) => CLASSES[file].replace('DIAGONAL', /\.(?:py|cpp)$/.test(file) ? 'abs' : 'Math.abs');
const wrong = (file) => CLASSES[file].replace('DIAGONAL', '');
const inMain = (text, statements) =>
  text.replace(/}$/, `public static void main(String[] a) { ${statements} }\n}`);

describe('a class that is given N when it is made', () => {
  for (const file of Object.keys(CLASSES)) {
    const tag = /\.(?:py|js)$/.test(file) ? '' : ' @all';
    it(`${file} has its count checked, and is told that its board was not${tag}`, async function () {
      const report = await check(this, file, right(file));
      assertReport(report, 'accepted', ['method-chosen'], 'function');
      assert.deepEqual(report.findings[0], {
        code: 'method-chosen',
        name: 'count',
        owner: 'Board',
        others: ['solve'],
      });
    });

    it(`${file} is judged by the board that solve leaves, if the rules name it${tag}`, async function () {
      assertReport(await check(this, file, right(file), { function: 'solve' }), 'accepted', [], 'function');
      if (file.endsWith('.kt')) return;
      const report = await check(this, file, wrong(file), { function: 'solve' });
      assert.equal(report.verdict, 'wrong-answer', explain(report));
      assert.ok(codes(report).includes('invalid-board'), explain(report));
    });
  }

  it('is called past a main that only tries it out, and gets a fix @all', async function () {
    const scratch = 'System.out.println(new Board(5)); System.out.println(new Board(6).count());';
    const text = inMain(right('Board.java').replace('total += below', 'total = below'), scratch);
    const report = await check(this, 'Board.java', text, { repair: true });
    assert.deepEqual([report.verdict, report.shape], ['wrong-answer', 'function'], explain(report));
    const { edits } = report.findings.find(({ fix }) => fix).fix;
    assert.equal((await check(this, 'Board.java', edited(text, edits))).verdict, 'accepted');
  });

  it('can be watched @all', async function () {
    const found = await trace(this, 'Board.java', right('Board.java'), { shape: undefined, n: 4 });
    assert.equal(found.steps.filter(({ kind }) => kind === 'count').length, 2);
  });

  const python = right('board.py');
  const counter = python.replace(/ {4}def solve[^]*?False\n/, '');
  const UNASKED = {
    'counts in its constructor': counter.replace('[0] * n', '[0] * n\n        self.total = self.count()'),
    'must be set up first': counter.replace(
      'n, [0] * n',
      'n, None\n    def set_up(self):\n        self.at = [0] * self.n',
    ),
    'keeps its answer in a field': `${counter}    def run_all(self):\n        self.total = self.count()\n        return True\n`,
    'returns false after it has counted': `${counter}    def run_all(self):\n        self.total = self.count()\n        return False\n`,
  };
  for (const [habit, text] of Object.entries(UNASKED))
    it(`gets no verdict if it ${habit}`, async function () {
      const code = text.includes('run_all') ? 'answer-not-shown' : 'unknown-entry';
      assertReport(await check(this, 'board.py', text), 'inconclusive', [code]);
    });

  it('gets no verdict if it shows how often each square is attacked, in place of its queens', async function () {
    const marks = 'print(*(-1 if c == col else 1 + c % 3 for c in range(self.n)))';
    const report = await check(this, 'board.py', python.replace(/print\(".*/, marks), { function: 'solve' });
    assertReport(report, 'inconclusive', ['answer-not-shown']);
  });

  it('is not blamed for other sizes where it is written for the one that it tries', async function () {
    const text = `${counter.replace('range(self.n)', 'range(8)')}print(Board(8).count())\nprint(Board(8).count())\n`;
    assert.equal((await check(this, 'board.py', text)).verdict, 'inconclusive');
  });
});

describeRecording();
