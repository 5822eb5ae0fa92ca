import { C_SPELLING, PYTHON_WORDS, selfAssignment, type Mending } from '../mending';
import { trials } from './trials';

export const JVM_COLLECTIONS = [
  { change: /^(.+)\.(?:push)\((.*)\)$/, undo: '$1.pop()' },
  { change: /^(.+)\.add\((.*)\)$/, undo: '$1.remove($2)', has: '$1.contains($2)' },
  { change: /^(.+)\.remove\((?!.*size)(.*)\)$/, undo: '$1.add($2)' },
];

export const mending: Mending = {
  spelling: {
    ...C_SPELLING,
    abs: 'Math.abs($1)',
    confused: [
      ['anyMatch', 'allMatch'],
      ['pollLast', 'pop'],
      ['removeLast', 'pop'],
      ['pollFirst', 'pollLast'],
      ['poll', 'pollLast'],
      ['removeFirst', 'removeLast'],
    ],
    say: 'System.out.println("$1")',
    loop: 'for (int $1 = $2; $1 < $3; $1++)',
    routine: 'static int $1($2)',
    print: 'System.out.println($1)',
    copies: [
      { of: /List</, copy: 'new ArrayList<>($1)' },
      { of: /Set</, copy: 'new HashSet<>($1)' },
      { of: /\[\]/, copy: '$1.clone()' },
      { of: /int\s*\[\]\[\]/, copy: 'java.util.Arrays.stream($1).map(int[]::clone).toArray(int[][]::new)' },
      {
        of: /boolean\s*\[\]\[\]/,
        copy: 'java.util.Arrays.stream($1).map(boolean[]::clone).toArray(boolean[][]::new)',
      },
    ],
    collections: [{ change: /^(.+)\.add\((.*)\)$/, undo: '$1.remove($1.size() - 1)' }, ...JVM_COLLECTIONS],
    sizings: [
      { of: /(int|boolean|char)[\w ]*\[\] ?\[\]/, make: '$1 = new $3[$2][$2]' },
      { of: /(int|boolean)[\w ]*\[\]/, make: '$1 = new $3[$2]' },
    ],
    append: '$1.add($2)',
    clear: '$1.clear()',
    sizes: /(?<=\bnew \w+ ?(?:\[[^[\]]+\])?\[)[^[\]]+(?=\])/g,
  },
  idioms: [
    selfAssignment('this.'),
    {
      slip: 'no-first-value',
      isEvident: true,
      pattern: /\b((?:Array)?List<.*> (\w+));(?![^]*\b\2 ?=[^=])/g,
      into: '$1 = new ArrayList<>();',
    },
    { slip: 'shared-loop-variable', pattern: /\b(for\s*\(\s*)(\w+\s*=[^,;]*;)/g, into: '$1int $2' },
    { slip: 'wrong-value', pattern: /\.remove\(([^();]+)\);/g, into: '.remove(Integer.valueOf($1));' },
    { slip: 'wrong-value', pattern: /\b(\w+)\.remove\([^();]+\);/g, into: '$1.remove($1.size() - 1);' },
    {
      slip: 'missing-copy',
      pattern: /\b(\w+)\.clone\(\)(?<=\b(int|boolean|char) ?\[\]\[\] ?\1\b[^]*)/g,
      into: 'java.util.Arrays.stream($1).map($2[]::clone).toArray($2[][]::new)',
    },
  ],
  foreign: PYTHON_WORDS,
  imports: [
    ['Scanner List ArrayList Arrays Set HashSet Stack', 'import java.util.*;'],
    ['BufferedReader InputStreamReader IOException', 'import java.io.*;'],
  ],
  trials,
};
