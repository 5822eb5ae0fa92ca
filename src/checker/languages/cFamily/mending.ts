import {
  C_SPELLING,
  PYTHON_WORDS,
  selfAssignment,
  type Idiom,
  type Mending,
  type Spelling,
} from '../mending';
import { trials } from './trials';

const spelling: Spelling = {
  ...C_SPELLING,
  abs: 'abs($1)',
  print: 'printf("%d\\n", $1)',
  say: 'puts("$1")',
  loop: 'for (int $1 = $2; $1 < $3; $1++)',
  routine: 'int $1($2)',
  sizes: /(?<=\b(?:int|bool|char|long|short|unsigned|ll|\w+_t)\b[^;=(){}]{1,200}\[)[^[\]]+(?=\])/g,
};

const idioms: Idiom[] = [
  { slip: 'shared-loop-variable', pattern: /\b(for\s*\(\s*)(\w+\s*=[^,;]*;)/g, into: '$1int $2' },
  {
    slip: 'no-first-value',
    pattern: /^([ \t]+(?:int|bool|char) \w+(?:\[[A-Z\d_]+\])+);/gm,
    into: '$1 = {0};',
  },
  {
    slip: 'array-too-small',
    pattern: /(?<=\b[mc]alloc\((?:sizeof ?\(\w+\) ?\* ?)?)(?!sizeof)(\w+)(?= ?[*,)])/g,
    into: '($1 + 1)',
  },
  { slip: 'static-local', pattern: /(?<=^[ \t]+)static (\w+ \w+)(?= ?=)/gm, into: '$1' },
  { slip: 'flag-for-count', pattern: /\bbool(\s+(\w+)\s*\[)(?=[^]*\b\2\[[^;]*(?:\+\+|\+=))/g, into: 'int$1' },
];

export const cMending: Mending = {
  spelling: { ...spelling, true: '1', false: '0' },
  idioms: [
    ...idioms,
    // An array of arrays holds no pointers.
    {
      slip: 'wrong-value',
      isEvident: true,
      pattern:
        /(?<=[(,]\s*)(int) ?\*\* ?(\w+)(?![^]*alloc)(?<!alloc[^]*)(?=[,)][^]*\b\1 \w+\[\w+\](\[\w+\]))/g,
      into: '$1 $2[]$3',
    },
  ],
  foreign: PYTHON_WORDS,
  imports: [
    ['true false bool', '#include <stdbool.h>'],
    ['abs malloc calloc exit', '#include <stdlib.h>'],
  ],
  trials,
};

export const cppMending: Mending = {
  spelling: {
    ...spelling,
    print: 'std::cout << $1',
    say: 'std::cout << "$1\\n"',
    confused: [['pop_back', 'clear']],
    collections: [
      { change: /^(.+)\.(?:push|emplace)_back\((.*)\)$/, undo: '$1.pop_back()' },
      { change: /^(.+)\.push\((.*)\)$/, undo: '$1.pop()' },
      { change: /^(.+)\.insert\((.*)\)$/, undo: '$1.erase($2)', has: '$1.count($2)' },
      { change: /^(.+)\.erase\((.*)\)$/, undo: '$1.insert($2)' },
    ],
    sizings: [
      { of: /vector ?< ?vector ?<(\w+)>/, make: '$1.assign($2, vector<$3>($2))' },
      { of: /vector ?<(int|bool)>/, make: '$1.assign($2, $3())' },
      { of: /vector ?<(string)>/, make: "$1.assign($2, $3($2, '.'))" },
    ],
    append: '$1.push_back($2)',
    clear: '$1.clear()',
    sizes: new RegExp(
      String.raw`(?:${spelling.sizes.source})|(?<=(?:>\s*\w*|\.resize|\.assign)\()[^(),;]+(?=[,)])`,
      'g',
    ),
  },
  idioms: [
    ...idioms,
    selfAssignment('this->'),
    {
      slip: 'passed-as-copy',
      pattern: /(?<=[(,]\s*)(vector<[\w<> ]+>|int(?= (\w+)[,)][^]*\b\2 ?\+[+=]))( \w+)(?=\s*[,)][^;]*\{)/g,
      into: '$1&$3',
    },
    {
      slip: 'missing-copy',
      pattern: /(?<=[(,]\s*)(vector<[\w<> ]+>) ?& ?(\w+)(?=\s*[,)][^;]*\{)/g,
      into: '$1 $2',
    },
  ],
  imports: [
    ['vector string set map', '#include <$1>'],
    ['cin cout endl', '#include <iostream>'],
    ['printf scanf', '#include <cstdio>'],
    ['memset', '#include <cstring>'],
    ['abs', '#include <cstdlib>'],
    ['next_permutation fill', '#include <algorithm>'],
  ],
  trials,
};
