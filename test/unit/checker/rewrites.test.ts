// Searches that no small edit reaches, so that a part is written afresh. The programs are our own.
import assert from 'node:assert/strict';
import { applied } from './faults';
import { check, explain } from './support';

const MENDING = { sizes: [1, 4, 5, 6], repair: true };

const board = (marking, counting) => `class Board {
    int[][] cells;

    Board(int n) {
        cells = new int[n][n];
    }

    boolean addQueen(int r, int c) {
        if (cells[r][c] != 0) return false;
${marking('+')}
        cells[r][c] = -1;
        return true;
    }

    void removeQueen(int r, int c) {
${marking('-')}
        cells[r][c] = 0;
    }

    boolean solveFrom(int r) {
        if (r == cells.length) return true;
        for (int c = 0; c < cells.length; c++) {
            if (addQueen(r, c)) {
                if (solveFrom(r + 1)) return true;
                removeQueen(r, c);
            }
        }
        return false;
    }

    void clear() {
        cells = new int[cells.length][cells.length];
    }

    int countSolutions() {
        return countFrom(0);
    }

    int countFrom(int r) {
${counting}
    }
}
`;

const rays = (sign) => `        for (int d = 1; r + d < cells.length; d++) {
            cells[r + d][c] ${sign}= 1;
            if (c - d >= 0) cells[r + d][c - d] ${sign}= 1;
            if (c + d < cells.length) cells[r + d][c + d] ${sign}= 1;
        }`;

const rowAndColumn = (sign) => `        for (int i = 0; i < cells.length; i++) {
            cells[r][i] ${sign}= 1;
            cells[i][c] ${sign}= 1;
        }`;

const COUNTING = `        if (r == cells.length) return 1;
        int found = 0;
        for (int c = 0; c < cells.length; c++) {
            if (addQueen(r, c)) {
                found += countFrom(r + 1);
                removeQueen(r, c);
            }
        }
        return found;`;

const ONE_FOR_EACH_COLUMN = `        int found = 0;
        for (int c = 0; c < cells.length; c++) {
            if (addQueen(r, c)) {
                if (solveFrom(r + 1)) found++;
            }
            clear();
        }
        return found;`;

const UNFINISHED = `n = int(input())
at = [-1] * n
found = 0

def put(row, col, placed):
    global found
    if placed == n:  # all are on the board
        found += 1
        return
    at[row] = col
    for other in range(n):

for row in range(n):
    for col in range(n):
        put(row, col, 1)
print(found)
`;

const MUDDLED = `#include <stdio.h>
int at[16], n;

int fits(int row, int col)
{
    for (int i = 0; i < row; i++)
    {
        if (at[i] == col || at[i] == row) return 0;
    }
    return 1;
}

void show(void)
{
    for (int i = 0; i < n; i++) printf("%d ", at[i]);
    printf("\\n");
}

void fill(int row)
{
    int col = 0;
    while (col < n)
    {
        at[row] = col;
        if (fits(row, col))
        {
            if (col == n - 1)
            {
                show();
                break;
            }
            else fill(0);
        }
        col++;
    }
}

int main(void)
{
    scanf("%d", &n);
    fill(0);
}
`;

const SEARCH = `def free(at, row, col):
    return all(at[r] != col and abs(at[r] - col) != row - r for r in range(row))

def count(n, row, at):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if free(at, row, col):
            at[row] = col
            total += count(n, row + 1, at)
    return total

n = int(input())
`;

/** The file, its text, the slips that must be named, and what must still stand in the mended text. */
const DRAFTS = {
  'a count that takes one board for each first column': [
    'Board.java',
    board(rays, ONE_FOR_EACH_COLUMN),
    ['search-afresh'],
    [
      rays('+'),
      'if (addQueen(r, c)) {\n                found += countFrom(r + 1);\n                removeQueen(r, c);',
    ],
  ],
  'marks that leave out both diagonals': [
    'Board.java',
    board(rowAndColumn, COUNTING),
    ['marks-afresh'],
    [COUNTING, 'cells[r][c] = -1;'],
  ],
  'an unfinished loop, started from every square': [
    'a.py',
    UNFINISHED,
    ['search-afresh', 'start-once'],
    ['    if placed == n:  # all are on the board\n', 'for other in range(n):'],
  ],
  'a wrong goal, call and test, in the layout of the file': [
    'a.c',
    MUDDLED,
    ['test-afresh', 'search-afresh'],
    ['    if (row == n)\n    {\n        show();\n', '    while (col < n)\n', 'if (fits(row, col))'],
  ],
  'a greedy run from each first square': [
    'a.py',
    `${SEARCH.replace(/def count[^]*total\n\n/, '')}found = 0
for first in range(n):
    at = [0] * n
    at[0] = first
    placed = 1
    for r in range(1, n):
        options = [c for c in range(n) if free(at, r, c)]
        if options:
            at[r] = options[0]
            placed += 1
    if placed == n:
        found += 1
print("solutions:", end=" ")
print(found)
`
      .replace('return all(', 'if all(')
      .replace('range(row))\n', 'range(row)):\n        return True\n    return False\n'),
    ['greedy'],
    ['if free(at, row, col):', 'found += place(0)'],
  ],
  'an else between two marks': [
    'Board.java',
    board(rays, COUNTING).replace('if (c + d <', 'else if (c + d <'),
    ['needless-else'],
    [rays('+')],
  ],
  'a size that is assigned to itself': [
    'Board.java',
    board(rays, COUNTING.replaceAll('cells.length', 'n'))
      .replace('int[][] cells;', 'int[][] cells;\n    int n;')
      .replace('Board(int n) {', 'Board(int n) {\n        n = n;'),
    ['self-assignment'],
    ['this.n = n;'],
  ],
  'its own output below it': [
    'a.py',
    `${SEARCH}print(count(n, 0, [0] * n))\nOutput:-\n0 1 0 0\n0 0 0 1\n`,
    ['not-code'],
    ['# 0 0 0 1'],
  ],
  'a search that is never called': ['a.py', SEARCH, ['missing-start'], ['print(count(n, 0, [0] * n))']],
  'a line that is indented like no block': [
    'a.py',
    `${SEARCH.replace('    return total', '   return total')}print(count(n, 0, [0] * n))\n`,
    ['stray-indent'],
    [SEARCH],
  ],
  'a board that is never made': [
    'Board.java',
    board(rays, COUNTING)
      .replace(/ *Board\(int n\) \{[^}]*\}\n\n/, '')
      .replace(/ *void clear[^}]*\}\n\n/, '')
      .replace('countSolutions()', 'totalNQueens(int n)'),
    ['no-first-value'],
    ['cells = new int[n][n];'],
  ],
  'sums that stand above the program as notes': [
    'a.cpp',
    'TC = O(n!)\nn-2\n\nclass Solution {\npublic:\n    int totalNQueens(int n, int row = 0, int a = 0, int b = 0, int c = 0) {\n' +
      '        int total = row == n;\n        for (int bit = 1; row < n && bit < 1 << n; bit *= 2)\n' +
      '            if (!((a | b | c) & bit)) total += totalNQueens(n, row + 1, a | bit, (b | bit) * 2, (c | bit) / 2);\n' +
      '        return total;\n    }\n};\n',
    ['not-code'],
    ['// TC = O(n!)\n// n-2\n'],
  ],
};

describe('a draft keeps its own parts, and is mended of @all', () => {
  for (const [name, [file, text, slips, kept]] of Object.entries(DRAFTS))
    it(name, async function () {
      const report = await check(this, file, text, MENDING);
      const faults = report.findings.filter(({ fix }) => fix);
      assert.deepEqual(
        faults.map(({ slip }) => slip),
        slips,
        explain(report),
      );
      const mended = applied(text, faults[0].fix);
      for (const piece of kept) assert.ok(mended.includes(piece), mended);
      assert.equal((await check(this, file, mended, { sizes: [7] })).verdict, 'accepted');
    });
});

describe('no edit is offered @all', () => {
  it('that would keep less than two fifths of the program', async function () {
    const wandering = Array.from(
      { length: 14 },
      (_, step) => `    at[${step % 2}:${step}] = at[:${step}]`,
    ).join('\n');
    const text = `n = int(input())\nat = [0] * n\nfound = 0\ndef put(row):\n    for i in range(n):\n        at[i] = i\n${wandering}\nput(0)\nprint(found)\n`;
    const report = await check(this, 'a.py', text, MENDING);
    assert.deepEqual([report.verdict, report.findings.filter(({ fix }) => fix)], ['wrong-answer', []]);
  });

  it('that only keeps a search for one board from finding it', async function () {
    const text = board(rays, '        if (!solveFrom(r)) return 0;\n        return cells.length;');
    const report = await check(this, 'Board.java', text, MENDING);
    assert.deepEqual(
      report.findings.filter(({ step, fix }) => step && !fix),
      [],
      explain(report),
    );
  });
});
