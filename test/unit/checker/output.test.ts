import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readCount } from '../../../src/checker/output/count';
import { seeded } from '../../support/properties';
import { assertReport, check, codes, explain, firstFailing, SEARCH, upTo } from './support';

/** A program that prints by `code`, given N, the right boards and their count. */
const printing = (code, change = '') => `${SEARCH.js}
const n = +require('fs').readFileSync(0), log = console.log, put = (text) => process.stdout.write(text);
let boards = every(n); ${change}
const count = boards.length, grid = (b, q, e, gap) => b.map((c) => b.map((_, i) => (i === c ? q : e)).join(gap));
${code}`;

const run = (test, code, change) => check(test, 'a.js', printing(code, change), { sizes: upTo(7) });

describe('reading a count', () => {
  const WAYS = [
    'put("N = "); log(count)',
    'put("Enter the number of queens: "); log(count)',
    'put("N을 입력하세요 (1~15): "); log(`${n}개의 퀸을 놓는 방법은 총 ${count}가지입니다.`)',
    'log(`퀸의 개수: ${n}`); log(`해의 개수: ${count}`); log(`실행 시간: ${n * 3}ms`)',
    'log(`${n}-Queens has ${count} solution(s)`); log("Elapsed time: 0.012 s")',
    'log(`Number of solutions for N=${n} is ${count} (visited ${n * 77} nodes)`)',
    'log(count); log(0.0001 * n)',
    'log(count); log(Date.now() % 1000)',
    'log(count, n)',
    'log(n); log(count)',
    'log(count); log(`time : ${n}`)',
    'log(`Total solutions: ${count}, unique solutions: ${count >> 3}`)',
    'log(count ? `Found ${count} ways` : `No solution exists for ${n}`)',
    'log(count ? count : "해가 없습니다")',
    'log(every(4).length); log(count)',
    'log(count); log(every(6).length)',
    'log("test result:", every(4).length); log(count)',
    'log("=== N-Queens v2 ==="); log(`\\x1b[32m${count}\\x1b[0m`)',
    'boards.forEach((_, i) => log(`count = ${i}`)); log(count)',
    'if (count) log(grid(boards[0], "Q", ".", " ").join("\\n")); log(`Total: ${count}`)',
    'log(count.toFixed(1))',
    'log(count); log(`time: ${n}.5e-06`); log(`node count: ${n * 77}`)',
    'log(`Time: ${n}ms Total: ${count}`)',
    'log(`탐색 결과: ${count}`); log(`방문한 노드 개수: ${n * 77}`)',
    'Date.now(); log(count); log(n % 2 ? 0 : 0.001)',
    'log(n); log(count); log(Date.now() % 1000, "ms")',
    'log(count); log(`Time: 0.000${n}1`)',
    'for (let k = 1; k < n; k++) log(`N=${k}: ${every(k).length}`); log(`N=${n}: ${count}`)',
    'log(`The ${n}-queens puzzle has ${count} distinct solutions.`)',
    'log(`백트래킹 탐색으로 찾은 경우의 수: ${count}`)',
    'log(`총 ${count}개의 해, 총 ${n * 77}개의 노드`)',
    'log(`해의 수: ${count}`); log(`총 재귀 횟수: ${n * 77}`)',
    'log(`solutions: ${count}`); log(`promising count: ${n * 77}`)',
    'log(count); log(`${n * 3} (ms)`)',
    'log(`${n} - ${count}`)',
    'log(`answer${count}`)',
    'log(count || "No solution exists for N = 2 or 3")',
    'log(count ? `해의 개수: ${count}` : "N이 2 또는 3이면 해가 없습니다.")',
  ];
  for (const code of WAYS) {
    it(`finds the right one, and a wrong one, in ${code}`, async function () {
      assertReport(await run(this, code), 'accepted', ['extra-output'], 'stdin');
      const wrong = await run(this, code, 'if (n > 5) boards.pop();');
      assert.deepEqual([wrong.verdict, firstFailing(wrong)], ['wrong-answer', 6], explain(wrong));
    });
  }

  const DECOYS = [
    'log(`expected ${count}, got ${count + 1}`)',
    'log(count); log(count + 1)',
    'log(`debug ${count}`); log("Answer: 0")',
    'log(`boards reached: ${count}`); log(0)',
    'log(`Answer: ${count * 2}`); log(`took ${count} ms`)',
    'log(`정답: ${count * 2}`); log(count)',
    'log(`Solutions found: ${count}`); log(`Final (mirrored): ${count * 2}`)',
    'log(`my answer: ${count + 1}`); log(`correct answer: ${count}`)',
    'log(`결과: ${count + 1} (정답: ${count})`)',
    'log(`내 답: ${count + 1}`); log(`정답: ${count}`)',
    'log(`Result: ${count + 1}, expected result: ${count}`)',
  ];
  for (const code of DECOYS) {
    it(`is not fooled by ${code}`, async function () {
      assert.equal((await run(this, code)).verdict, 'wrong-answer');
    });
  }

  it('says so, and shows the output, where it cannot be told', async function () {
    const report = await run(this, 'log(count + 100, count, n * 31)');
    assertReport(report, 'inconclusive', ['unreadable-output']);
    assert.equal(report.cases[3].output, '102 2 124');
  });

  it('does not take the bound in a refusal for a count', async function () {
    for (const refusal of ['N은 4 이상이어야 합니다.', 'N must be at least 4'])
      assertReport(await run(this, `log(n < 4 ? "${refusal}" : count)`), 'inconclusive', [
        'unreadable-output',
      ]);
  });

  it('does not take silence for zero', async function () {
    assertReport(await run(this, 'if (count) log(count)'), 'wrong-answer', ['no-answer']);
  });

  it('takes the labelled number whatever stands around it', () => {
    const numbers = fc.tuple(fc.integer({ min: 1, max: 14 }), fc.nat(400_000), fc.nat(9999));
    fc.assert(
      fc.property(numbers, ([n, count, ms]) => {
        const output = `N = ${n}\nSolutions: ${count.toLocaleString('en')}\nTime: ${ms} ms\n`;
        assert.equal(readCount(output, n), String(count));
      }),
      seeded(),
    );
  });
});

describe('reading boards', () => {
  const WAYS = [
    'for (const b of boards) log(grid(b, "Q", ".", "").join("\\n"))',
    'for (const b of boards) log(grid(b, 1, 0, " ").join("\\n") + "\\n")',
    'for (const b of boards) log(grid(b, 1, 0, "").join("\\n") + "\\n"); log(count)',
    'put("Enter N: "); boards.forEach((b, i) => log(`Solution ${i}:\\n${grid(b, "♛", "□", " ").join("\\n")}\\n-----`))',
    'boards.forEach((b, i) => log(`[${i + 1}번째 해]\\n${grid(b, "*", "-", " ").join("\\n")}`)); log(`총 ${count}개`)',
    'log(`Solutions for N=${n}:`); for (const b of boards) log(grid(b, " Q ", "   ", "|").map((r) => `|${r}|\\n+---+`).join("\\n"))',
    'for (const b of boards) log(grid(b, "O", "X", " ").join("\\n") + "\\n")',
    'for (const b of boards) log(b.join(" "))',
    'for (const b of boards) log(b.join(" ")); log(count)',
    'log(count); for (const b of boards.reverse()) log(b.map((c) => c + 1).join(" "))',
    'boards.forEach((b, i) => log(`Solution ${i + 1}: ${b.map((c) => c + 1)}`)); log(`Total solutions: ${count}`)',
    'boards.forEach((b, i) => log(`#${i + 1} ${b.join(" ")}`))',
    'for (const b of boards) log([0, ...b.map((c) => c + 1)].join(", "))',
    'for (const b of boards) log(b.map((c, r) => `(${r + 1},${c + 1})`).join(" "))',
    'for (const b of boards) log(b.join(""))',
    'for (const b of boards) log(b)',
    'log("8-Queens solver, version 2"); log(n); for (const b of boards) log(grid(b, "👸", "🟦", "").join("\\n"))',
    'for (const b of boards) log(b.map((c, r) => b.map((_, i) => (i === c ? r + 1 : 0)).join("\\t")).join("\\n"))',
    'for (const b of boards) log(grid(b, 1, ".", " ").join("\\n"))',
    'for (const b of boards) { log(" ", ...b.keys()); grid(b, "Q", ".", " ").forEach((row, r) => log(r, row)); }',
    'log(JSON.stringify(boards))',
    'for (const b of boards) log(`<${b.map((c) => c + 1)}>`)',
    'for (const b of boards) log(grid(b, "Q", ".", " ").join("\\n") + "\\n* * * * *")',
    'log(JSON.stringify(boards.map((b) => grid(b, "Q", ".", ""))))',
    'for (const b of boards) log(grid(b, "Q", ".", " ").join("\\n")); if (!count) log("No solution")',
  ];
  for (const code of WAYS) {
    it(`accepts the right ones, and sees one missing, in ${code}`, async function () {
      const right = await run(this, code);
      assertReport(
        right,
        'accepted',
        codes(right).includes('extra-output') ? ['extra-output'] : [],
        'boards',
      );
      const short = await run(this, code, 'if (n === 6) boards.pop();');
      assert.deepEqual(
        [firstFailing(short), codes(short).includes('missing-board')],
        [6, true],
        explain(short),
      );
    });
  }

  const faults = [
    ['invalid-board', 'boards[0] = [0, 1, 2, 3]', { kind: 'accepted', columns: [0, 1, 2, 3] }],
    ['duplicate-board', 'boards[1] = boards[0]', { kind: 'repeated', columns: [1, 3, 0, 2] }],
    ['missing-board', 'boards.pop()', { kind: 'missed', columns: [2, 0, 3, 1] }],
  ];
  for (const [code, change, { kind, columns }] of faults) {
    it(`draws the board for ${code}`, async function () {
      const report = await run(this, WAYS[1], `if (n === 4) ${change};`);
      const queens = columns.map((column, row) => [row, column]);
      assert.equal(report.verdict, 'wrong-answer');
      assert.deepEqual(report.findings.find((finding) => finding.code === code).picture, {
        kind,
        n: 4,
        queens,
      });
    });
  }

  it('lets a program that states its count print only the first few', async function () {
    const report = await run(
      this,
      'for (const b of boards.slice(0, 10)) log(b.join(" ")); log("Total:", count)',
    );
    assertReport(report, 'accepted', ['extra-output'], 'boards');
  });

  it('does not call a program wrong whose boards it cannot read', async function () {
    const report = await run(
      this,
      'for (const b of boards) b.forEach((c, r) => log(`row ${r} takes column ${c}`))',
    );
    assert.equal(report.verdict, 'inconclusive', explain(report));
  });

  it('fails right boards under a wrong count', async function () {
    assert.equal((await run(this, `${WAYS[0]}; log("Total:", count + 1)`)).verdict, 'wrong-answer');
  });

  for (const words of ['There are # different solutions.', '# boards in all', '해는 모두 # 입니다']) {
    it(`reads the count in "${words}" below the boards`, async function () {
      const stating = (value) => `${WAYS[0]}; log("${words}".replace("#", ${value}))`;
      assertReport(await run(this, stating('count')), 'accepted', ['extra-output'], 'boards');
      assert.equal((await run(this, stating('count + 1'))).verdict, 'wrong-answer');
    });
  }

  it('names the mistake of a program that prints only the first board', async function () {
    const report = await run(this, WAYS[1], 'boards = boards.slice(0, 1);');
    assert.ok(codes(report).includes('stops-at-first-solution'), explain(report));
  });

  it('sees that boards of one fixed size ignore the input', async function () {
    const text = `${SEARCH.js}for (const b of every(8)) console.log(b.join(' '));`;
    assertReport(await check(this, 'a.js', text, { sizes: upTo(7) }), 'wrong-answer', ['ignores-input']);
  });
});
