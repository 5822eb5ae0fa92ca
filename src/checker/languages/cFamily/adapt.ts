import { findMain } from '../../syntax/callGraph';
import { outlineOf } from '../../syntax/outline';
import type { Source } from '../../syntax/source';
import { ANSWER_MARK, BOARD_MARK, RESULT_MARK, type Adapted, type Entry } from '../language';
import { RESULT_TYPES } from './cppStarter';
import { withoutWindowsCalls } from './windowsOnly';

const ALL_HEADERS = /^[ \t]*#[ \t]*include[ \t]*<bits\/stdc\+\+\.h>/gm;

const includes = (names: string): string =>
  names
    .split(' ')
    .map((name) => `#include <${name}>`)
    .join('\n');

// Apple's Clang and MSVC have no bits/stdc++.h.
const STANDARD_LIBRARY = `#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
${includes('algorithm array bitset cassert chrono climits cmath cstdint cstdio cstdlib cstring ctime deque')}
${includes('fstream functional iomanip iostream list map memory numeric queue set sstream stack string')}
${includes('tuple unordered_map unordered_set utility vector')}
#endif`;

/** A function is judged without its main, and without the local headers that a self-test brings. */
function withoutOwnTest(source: Source): Source {
  const main = findMain(source);
  // After a syntax error the parser may be wrong about where main ends, and then it is only renamed.
  const code = main ? source.code.slice(main.start, main.end) : '';
  const isWhole = code.endsWith('}') && code.split('{').length === code.split('}').length;
  return source
    .remove(main && isWhole ? [main] : [])
    .replace(/\bmain(?=\s*\()/g, 'own_main')
    .replace(/^[ \t]*#[ \t]*include[ \t]*".*/gm, '');
}

/** Both harnesses use C's stdio, under names that no macro or global of the learner's is likely to have. */
function harness(
  statements: string,
  last = String.raw`printf("\n${ANSWER_MARK}%lld\n", (long long) judged_count);`,
): string {
  return `#undef int
#include <stdio.h>
int main(void) {
  int judged_n;
  while (scanf("%d", &judged_n) == 1) {
    ${statements}
    ${last}
  }
  return 0;
}`;
}

const C_PRINTING = {
  type: 'long long',
  mark: String.raw`printf("\n${RESULT_MARK}");`,
  show: 'printf("%lld", judged);',
};
const CPP_PRINTING = {
  type: 'auto',
  mark: String.raw`fflush(stdout); std::cout << "\n${RESULT_MARK}";`,
  show: 'judged_show(judged, 0);',
};

function anythingHarness(
  { routine, takesNoSize, isOfSizedClass }: Entry,
  callee: string,
  { type, mark, show }: typeof C_PRINTING,
  making = '',
): string {
  const call = `${callee}(${takesNoSize || isOfSizedClass ? '' : 'judged_n'});`;
  return routine?.returnType === 'void'
    ? harness(making + call, mark)
    : harness(`${making}${type} judged = ${call}`, `${mark} ${show}`);
}

/** 42's graders supply this one, and a file may only declare it. */
function missingPutchar(source: Source): string {
  const { calls, routines } = outlineOf(source);
  const isDefined = routines.some(({ name, part }) => name === 'ft_putchar' && part.role === 'function');
  return !isDefined && calls.some(({ name }) => name === 'ft_putchar')
    ? 'void ft_putchar(char c) { putchar(c); }\n'
    : '';
}

const CPP_SHOW = `#include <iostream>
#include <utility>
template <class T> auto judged_show(const T &value, int) -> decltype(void(std::cout << value)) { std::cout << value; }
template <class A, class B> void judged_show(const std::pair<A, B> &pair, int) { std::cout << '(' << pair.first << ", " << pair.second << ')'; }
template <class T> void judged_show(const T &items, long) {
  std::cout << '[';
  for (const auto &item : items) judged_show(item, 0), std::cout << ' ';
  std::cout << ']';
}`;

const PRINT_NUMBER = String.raw`printf(r ? "\t%lld" : "%lld", (long long) judged[b][r])`;

/** After N comes the number of boards, then LeetCode's length for each board or InterviewBit's one for all. */
function cHarness(entry: Entry): string {
  const { name, returns, routine } = entry;
  if (returns === 'anything') return anythingHarness(entry, name, C_PRINTING);
  if (returns === 'count') return harness(`long long judged_count = ${name}(judged_n);`);
  const lengths = routine?.parameters[2]?.type ?? (routine ? undefined : 'int**');
  const last = lengths === undefined ? '' : lengths === 'int*' ? ', &judged_length' : ', &judged_lengths';
  const print = returns === 'lists' ? PRINT_NUMBER : String.raw`printf(r ? "\t%s" : "%s", judged[b][r])`;
  return harness(`int judged_count = 0, judged_length = judged_n, *judged_lengths = 0;
    ${returns === 'lists' ? 'int **' : 'char ***'}judged = ${name}(judged_n, &judged_count${last});
    for (int b = 0; b < judged_count; b++) {
      printf("\\n${BOARD_MARK}");
      for (int r = 0; r < (judged_lengths ? judged_lengths[b] : judged_length); r++) ${print};
    }`);
}

function sizedClassHarness(entry: Entry, path: string): string {
  const { name, routine, display } = entry;
  const showBoard =
    display &&
    `if (judged) ${display.returnType === 'void' ? '' : 'std::cout << '}judged_object->${display.name}();`;
  const show =
    routine?.returnType === 'bool'
      ? `std::cout << (judged ? "true" : "false") << std::endl; ${showBoard ?? ''}`
      : CPP_PRINTING.show;
  const making = `auto judged_object = new ${path}(judged_n); `;
  return anythingHarness(entry, `judged_object->${name}`, { ...CPP_PRINTING, show }, making);
}

function cppHarness(entry: Entry): string {
  const { name, owners, returns } = entry;
  const path = owners.map((owner) => owner.name).join('::');
  if (entry.isOfSizedClass) return `${CPP_SHOW}\n${sizedClassHarness(entry, path)}`;
  const isMethod = owners.some(({ keyword }) => keyword !== 'namespace');
  const callee = `${isMethod ? `(new ${path}())->` : `${path}::`}${name}`;
  if (returns === 'anything') return `${CPP_SHOW}\n${anythingHarness(entry, callee, CPP_PRINTING)}`;
  const call = `${callee}(judged_n)`;
  if (returns === 'count') return harness(`long long judged_count = ${call};`);
  const print =
    returns === 'lists' ? PRINT_NUMBER : String.raw`printf(r ? "\t%s" : "%s", judged[b][r].c_str())`;
  return harness(`auto judged = ${call};
    auto judged_count = judged.size();
    for (size_t b = 0; b < judged_count; b++) {
      printf("\\n${BOARD_MARK}");
      for (size_t r = 0; r < judged[b].size(); r++) ${print};
    }`);
}

/** InterviewBit declares the class itself, and the learner's file defines only `Solution::solveNQueens`. */
function missingClass(source: Source, { name, owners, returns }: Entry): string {
  const owner = owners.at(-1)?.name;
  if (
    owner !== 'Solution' ||
    returns === 'anything' ||
    /\b(?:class|struct|namespace)\s+Solution\b/.test(source.code)
  )
    return '';
  return `class ${owner} { public: ${RESULT_TYPES[returns]} ${name}(int); };`;
}

export function adaptC(source: Source, entry?: Entry): Adapted {
  if (!entry) return withoutWindowsCalls(source);
  const portable = withoutWindowsCalls(withoutOwnTest(source));
  const ownBool = /\b(?:typedef[^;]{0,80}|define[ \t]+)\bbool\b/.test(source.code);
  const headers = includes(`stdio.h stdlib.h string.h stdint.h limits.h${ownBool ? '' : ' stdbool.h'}`);
  return {
    ...portable,
    prelude: `${headers}\n${portable.prelude}`,
    harness: missingPutchar(source) + cHarness(entry),
  };
}

export function adaptCpp(source: Source, entry?: Entry): Adapted {
  const portable = withoutWindowsCalls(entry ? withoutOwnTest(source) : source);
  // LeetCode supplies the library. Elsewhere, adding it to a file with its own includes could clash with a
  // global such as `count`.
  const supplied = entry && (entry.suppliesLibrary || !/#[ \t]*include[ \t]*</.test(source.code));
  const library = supplied || source.code.search(ALL_HEADERS) >= 0 ? STANDARD_LIBRARY : '';
  return {
    body: portable.body.replace(ALL_HEADERS, ''),
    prelude: [
      library,
      supplied ? 'using namespace std;' : '',
      entry ? missingClass(source, entry) : '',
      portable.prelude,
    ].join('\n'),
    harness: entry && cppHarness(entry),
    findings: portable.findings,
  };
}
