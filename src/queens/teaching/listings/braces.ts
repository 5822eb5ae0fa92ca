// The two listings that mark blocks by braces.
import { indented, marked, type Source } from './lines';
import type { Terms } from './terms';

function functions(terms: Terms, types: { boolean: string; int: string }): Source {
  const { strategy, index, value, other, base, end, across, along, flags, checksFullBoards } = terms;
  const loop = (variable: string, limit = end): string =>
    `for (int ${variable} = ${base}; ${variable} < ${limit}; ${variable}++)`;
  const setFlags = (to: boolean): Source => flags.length > 0 && `    ${flags.join(' = ')} = ${String(to)};`;
  return [
    checksFullBoards && [
      `${types.boolean} valid() {`,
      `  ${loop(index)}`,
      `    ${loop(other, index)} {`,
      `      int gap = abs(board[${index}] - board[${other}]);`,
      marked(`      if (gap == 0 || gap == ${along}) return false;`, 'invalid'),
      '    }',
      '  return true;',
      '}',
      '',
    ],
    strategy === 'scan' && [
      `${types.boolean} safe(int ${index}, int ${value}) {`,
      `  ${loop(other)} {`,
      terms.skipsEmpty && `    if (board[${other}] == EMPTY) continue;`,
      marked(`    if (board[${other}] == ${value}) return false;`, 'reject'),
      marked(`    if (${across} == ${along}) return false;`, 'reject-diagonal'),
      '  }',
      marked('  return true;', 'accept'),
      '}',
      '',
    ],
    marked(`${types.int} place(int ${index}) {`, 'call'),
    marked(`  if (${index} == ${end}) return ${checksFullBoards ? 'valid() ? 1 : 0' : '1'};`, 'solution'),
    '  int total = 0;',
    `  ${loop(value)} {`,
    strategy === 'scan' && `    if (!safe(${index}, ${value})) continue;`,
    flags.length > 0 && [
      marked(`    if (${flags.join(' || ')})`, 'accept'),
      marked('      continue;', 'reject'),
    ],
    marked(`    board[${index}] = ${value};`, 'place'),
    setFlags(true),
    marked(`    total += place(${index} + 1);`, 'add'),
    setFlags(false),
    marked(`    board[${index}] = EMPTY;`, 'backtrack'),
    '  }',
    marked('  return total;', 'return'),
    '}',
    '',
  ];
}

export function cpp(terms: Terms): Source {
  const { n, base, empty, end, flags } = terms;
  return [
    ['cstdio', 'cstdlib', 'vector'].map((header) => `#include <${header}>`),
    '',
    `const int N = ${n}, EMPTY = ${empty};`,
    `std::vector<int> board(${end}, EMPTY);`,
    flags.length > 0 && `bool used[${end}]${flags.length > 1 ? ', up[2 * N + 1], down[2 * N + 1]' : ''};`,
    '',
    functions(terms, { boolean: 'bool', int: 'int' }),
    marked(`int main() { printf("%d\\n", place(${base})); }`, 'done'),
  ];
}

export function java(terms: Terms): Source {
  const { n, base, empty, end, flags } = terms;
  return [
    terms.strategy !== 'flags' && ['import static java.lang.Math.abs;', ''],
    'public class Main {',
    indented([
      `static final int N = ${n}, EMPTY = ${empty};`,
      `static int[] board = new int[${end}];`,
      flags.length > 0 && `static boolean[] used = new boolean[${end}];`,
      flags.length > 1 && ['up', 'down'].map((name) => `static boolean[] ${name} = new boolean[2 * N + 1];`),
      '',
      functions(terms, { boolean: 'static boolean', int: 'static int' }),
      'public static void main(String[] args) {',
      '  java.util.Arrays.fill(board, EMPTY);',
      marked(`  System.out.println(place(${base}));`, 'done'),
      '}',
    ]),
    '}',
  ];
}
