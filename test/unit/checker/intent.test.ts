import assert from 'node:assert/strict';
import { useRecording } from './recordings';
import { codes, explain } from './support';

const { check, describeRecording } = useRecording('intent');

const SAFE = `def safe(at, row, col):
    return all(q != col and abs(q - col) != row - r for r, q in enumerate(at[:row]))
`;
const EVERY = `${SAFE}n = int(input("Enter N: "))
def place(at, row):
    if row == n:
        print(at)
        return
    for col in range(n):
        if safe(at, row, col):
            place(at + [col], row + 1)
place([], 0)
`;
const first = (empty, queen, size = 'int(input("Enter N: "))') => `${SAFE}n = ${size}
at = [-1] * n
def place(row):
    if row == n:
        return True
    for col in range(n):
        if safe(at, row, col):
            at[row] = col
            if place(row + 1):
                return True
            at[row] = -1
    return False
place(0)
for col in at:
    print(" ".join("${queen}" if c == col else "${empty}" for c in range(n)))
`;
const COUNT = `${SAFE}n = int(input())
total = 0
def place(at, row):
    global total
    if row == n:
        total += 1
        return
    for col in range(n):
        if safe(at, row, col):
            place(at + [col], row + 1)
place([], 0)
print(total)
`;
const GRIDS = `${SAFE}n = int(input())
grid, found = [[0] * n for _ in range(n)], []
def place(at, row):
    if row == n:
        found.append([line[:] for line in grid])
    for col in range(n):
        if safe(at, row, col):
            grid[row][col] = 1
            place(at + [col], row + 1)
            grid[row][col] = 0
place([], 0)
for board in found:
    print(*board, "", sep="\\n")
`;
const neverEnds = (text) => text.replace('row == n', 'row > n');
const neverPlaces = (text) => text.replace('if safe', 'if False and safe');

describe('a broken program is judged by the question of its mended self', () => {
  const OWN_WORDS = first('.', 'Q').replace(
    'place(0)',
    'if not place(0):\n    print("Out of squares")\n    exit()',
  );
  // prettier-ignore
  const PROGRAMS = [
    ['prints only its prompt', EVERY, neverEnds, 'boards', 'wrong-answer'],
    ['crashes before its first board', EVERY, (text) => text.replace('print(at)', 'print(ta)'), 'boards', 'runtime-error'],
    ['does not build', EVERY, (text) => text.replace('print(at)', 'print(at)\n    pass pass'), 'boards', 'compile-error'],
    ['leaves a grid of zeros', first('0', '1'), neverPlaces, 'one-board', 'wrong-answer'],
    ['stores one grid, and clears it', GRIDS, (text) => text.replace('[line[:] for line in grid]', 'grid'), 'boards', 'wrong-answer'],
    ['leaves a grid of dots', first('.', 'Q'), neverPlaces, 'one-board', 'wrong-answer'],
    ['leaves a grid of dots at its own N', first('.', 'Q', '6'), neverPlaces, 'fixed-size', 'wrong-answer'],
    ['leaves the last rows of dashes empty', first('-', 'Q'), (text) => text.replace('row == n', 'row == n - 1'), 'one-board', 'wrong-answer'],
    ['gives up in its own words', OWN_WORDS, (text) => text.replace('in range(n):', 'in range(min(n, 5)):'), 'one-board', 'wrong-answer'],
    ['shows its grid, and crashes before its count', COUNT, (text) => text.replace('total += 1', 'print(sorted(at), sorted(at), sep="\\n"); totl += 1'), 'stdin', 'runtime-error'],
  ];
  for (const [habit, text, broken, shape, verdict] of PROGRAMS)
    it(`if it ${habit}`, async function () {
      const [wrong, right] = [await check(this, 'a.py', broken(text)), await check(this, 'a.py', text)];
      assert.deepEqual([wrong.verdict, wrong.shape], [verdict, shape], explain(wrong));
      assert.deepEqual([right.verdict, right.shape], ['accepted', shape], explain(right));
    });

  it('if it marks the queens that it never placed with negative numbers', async function () {
    const text = first('.', 'Q', '6').replace(
      /for col in at:[^]*/,
      'for pair in enumerate(at):\n    print(pair)\n',
    );
    const report = await check(this, 'a.py', text.replace('row == n', 'row == n - 2'));
    assert.deepEqual([report.verdict, codes(report)[0]], ['wrong-answer', 'invalid-board'], explain(report));
  });

  it('if its own N is small, and reaches the search as the length of its grid', async function () {
    const text = `def fill(grid, row):
    if row == len(grid):
        print("\\n".join(" ".join(line) for line in grid))
        return
    for col in range(len(grid)):
        grid[row][col] = "Q"
        fill(grid, row + 1)
        grid[row][col] = "."
n = 3
grid = [["."] * n for _ in range(n)]
fill(grid, 0)
`;
    const report = await check(this, 'a.py', text);
    assert.deepEqual([report.verdict, report.sizes], ['wrong-answer', [3]], explain(report));
  });

  it('and gets a fix where its function crashed before it could return anything @all', async function () {
    const text = `${SAFE}def below(n, at):
    if len(at) == n:
        return 1
    return sum(below(n, at + [col]) for col in range(n) if safe(at, len(at), cols))
def queens(n):
    return below(n, [])
`;
    const report = await check(this, 'a.py', text, { repair: true });
    assert.ok(
      report.findings.some(({ fix }) => fix),
      explain(report),
    );
  });

  it('but gets no verdict if its boards are in a form that cannot be read', async function () {
    const text = EVERY.replace('print(at)', 'print("".join("abcdefgh"[col] for col in at))');
    assert.equal((await check(this, 'a.py', text, { sizes: [4, 5, 6] })).verdict, 'inconclusive');
  });
});

describeRecording();
