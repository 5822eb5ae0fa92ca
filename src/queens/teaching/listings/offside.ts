// The two listings that mark blocks by indentation.
import { marked, type Source } from './lines';
import type { Terms } from './terms';

interface Dialect {
  readonly declarations: Source;
  readonly define: string;
  readonly loop: (variable: string, end?: string) => string;
  readonly yes: string;
  readonly no: string;
}

function program(terms: Terms, { declarations, define, loop, yes, no }: Dialect): Source {
  const { strategy, index, value, other, base, end, across, along, flags, checksFullBoards } = terms;
  const setFlags = (to: string): Source => flags.length > 0 && `    ${flags.join(' = ')} = ${to}`;
  return [
    declarations,
    '',
    checksFullBoards && [
      `${define} valid():`,
      `  ${loop(index)}`,
      `    ${loop(other, index)}`,
      `      gap = abs(board[${index}] - board[${other}])`,
      marked(`      if gap == 0 or gap == ${along}: return ${no}`, 'invalid'),
      `  return ${yes}`,
      '',
    ],
    strategy === 'scan' && [
      `${define} safe(${index}, ${value}):`,
      `  ${loop(other)}`,
      terms.skipsEmpty && `    if board[${other}] == EMPTY: continue`,
      marked(`    if board[${other}] == ${value}: return ${no}`, 'reject'),
      marked(`    if ${across} == ${along}: return ${no}`, 'reject-diagonal'),
      marked(`  return ${yes}`, 'accept'),
      '',
    ],
    marked(`${define} place(${index}):`, 'call'),
    marked(`  if ${index} == ${end}: return ${checksFullBoards ? '1 if valid() else 0' : '1'}`, 'solution'),
    '  total = 0',
    `  ${loop(value)}`,
    strategy === 'scan' && `    if not safe(${index}, ${value}): continue`,
    flags.length > 0 && [
      marked(`    if ${flags.join(' or ')}:`, 'accept'),
      marked('      continue', 'reject'),
    ],
    marked(`    board[${index}] = ${value}`, 'place'),
    setFlags(yes),
    marked(`    total += place(${index} + 1)`, 'add'),
    setFlags(no),
    marked(`    board[${index}] = EMPTY`, 'backtrack'),
    marked('  return total', 'return'),
    '',
    marked(`print(place(${base}))`, 'done'),
  ];
}

export function pseudocode(terms: Terms): Source {
  const { n, base, empty, flags } = terms;
  const last = base === 0 ? 'N - 1' : 'N';
  return program(terms, {
    declarations: [
      `N = ${n}, EMPTY = ${empty}`,
      `board[${base} .. ${last}] = EMPTY`,
      flags.length > 0 && `${flags.length > 1 ? 'used[..] = up[..] = down[..]' : 'used[..]'} = false`,
    ],
    define: 'function',
    loop: (variable, end) => `for ${variable} in ${base} .. ${end ? `${end} - 1` : last}:`,
    yes: 'true',
    no: 'false',
  });
}

export function python(terms: Terms): Source {
  const { n, base, empty, flags } = terms;
  const length = base === 0 ? 'N' : '(N + 1)';
  return program(terms, {
    declarations: [
      `N, EMPTY = ${n}, ${empty}`,
      `board = [EMPTY] * ${length}`,
      flags.length > 0 && `used = [False] * ${length}`,
      flags.length > 1 && ['up', 'down'].map((name) => `${name} = [False] * (2 * N + 1)`),
    ],
    define: 'def',
    loop: (variable, end = terms.end) => `for ${variable} in range(${base === 0 ? '' : '1, '}${end}):`,
    yes: 'True',
    no: 'False',
  });
}
