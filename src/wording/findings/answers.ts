import * as l10n from '@vscode/l10n';
import type { ANSWER_FINDINGS } from '../../checker/report/findings/answers';
import { format } from '../locale';
import { seriesOf } from '../rules';
import { shapeName } from '../shapes';
import type { WordsFor } from './words';

export const ANSWER_WORDS: WordsFor<keyof typeof ANSWER_FINDINGS> = {
  'finds-nothing': ({ isExplained }) => [
    isExplained ? l10n.t('The count is 0 for every N from 4 up') : l10n.t('The search finds no solution'),
    isExplained
      ? ''
      : l10n.t(
          'Several mistakes can make the count 0. Does the safety test treat an empty cell as a queen, or compare a queen with itself? Is every column tried? Is the base case ever reached? Does each call pass its count back?',
        ),
  ],
  'ignores-input': () => [
    l10n.t('The input is ignored'),
    l10n.t(
      'The program gives the answer for one fixed size, whatever N it is given. Make sure that it reads N and passes it to the search.',
    ),
  ],
  'search-not-written': () => [
    l10n.t('The search is not written yet'),
    l10n.t(
      'The input and output already work. Write the search where the file says TODO, then check again. To see how a search works, open the Watch tab.',
    ),
  ],
  'too-many': ({ n }) => [
    l10n.t('Too many solutions for N = {0}', n),
    l10n.t(
      'The numbers alone do not show the cause. Try a small board by hand, and compare it with what your program does.',
    ),
  ],
  'too-few': ({ n }) => [
    l10n.t('Too few solutions for N = {0}', n),
    l10n.t(
      'The numbers alone do not show the cause. Try a small board by hand, and compare it with what your program does.',
    ),
  ],
  'state-kept-between-calls': ({ n, actual }) => [
    l10n.t('Likely: a value is left over from an earlier call'),
    l10n.t(
      'The answer for N = {0} is right in the first call, but it is {1} after another call. Online judges such as LeetCode call your function many times in one run. Reset your static and global variables at the start of each call.',
      n,
      actual,
    ),
  ],
  'state-kept-between-cases': ({ n, actual }) => [
    l10n.t('Likely: a value is left over from an earlier test case'),
    l10n.t(
      'The answer for N = {0} is right when it is the only test case, but it is {1} after another one. Reset the count and the board at the start of each test case.',
      n,
      actual,
    ),
  ],
  'invalid-board': ({ n, picture, rows: [first, second] = [] }) => [
    l10n.t('A board for N = {0} is not a solution', n),
    first && second
      ? l10n.t('The queens in rows {0} and {1}, counted from 1, attack each other.', first, second)
      : picture
        ? l10n.t('A board needs N queens, and no two of them may attack each other.')
        : l10n.t('A board must have N rows of N squares, with N queens on it. This one does not.'),
  ],
  'rows-not-strings': ({ n }) => [
    l10n.t('The rows of a board for N = {0} are not strings', n),
    l10n.t(
      'Each row must be one string, such as ".Q..", not a list of characters. Join the characters of each row.',
    ),
  ],
  'ignores-given-queen': ({ n }) => [
    l10n.t('A board for N = {0} leaves out a queen that was given', n),
    l10n.t(
      'The given queens must stay where they are. Also make sure that you have not swapped rows and columns.',
    ),
  ],
  'solution-exists': ({ n }) => [
    l10n.t('The program finds no solution for N = {0}, but there is one', n),
    l10n.t('Make sure that the search tries every possible square before it gives up.'),
  ],
  'no-board': ({ n }) => [
    l10n.t('Nothing was printed for N = {0}', n),
    l10n.t('Print a solution, or say that there is none.'),
  ],
  'wrong-number-of-boards': ({ n, wanted, printed }) => [
    l10n.t(
      'The program printed {1} of the solutions for N = {0}, but it should print {2}',
      n,
      printed,
      wanted,
    ),
    l10n.t('The printed solutions are right. Change only how many you print.'),
  ],
  'wrong-order': ({ place }) => [
    l10n.t('Solution {0} in your output should be a different solution', place),
    l10n.t(
      'This problem asks for the solutions in increasing order: compare their first numbers, then their second numbers, and so on.',
    ),
  ],
  'wrong-numbering': () => [
    l10n.t('The solutions are not numbered 1, 2, 3 and so on'),
    l10n.t('Start each line with the number of its solution. Count from 1 again in every test case.'),
  ],
  'other-reading': ({ taken, other }) => [
    l10n.t('Checked as this problem: {0}', shapeName(taken)),
    l10n.t('If you wrote the program for "{0}", choose that in the Problem list.', shapeName(other)),
  ],
  'unknown-size': () => [
    l10n.t('The check cannot tell which board size the program uses'),
    l10n.t('The program reads no input. Set N in one place, such as N = 8, or read it from standard input.'),
  ],
  'unknown-input': ({ wants }) => {
    switch (wants) {
      case 'arguments':
        return [
          l10n.t('The program needs other arguments than just N'),
          l10n.t(
            'The check does not know what to give it, so it cannot tell whether the program is right. Let the program take N as its only argument. Or, if it has a function that needs only N, name it with "function" in a file nqueens.json.',
          ),
        ];
      case 'file':
        return [
          l10n.t('The program could not use the file that the check gave it'),
          l10n.t(
            'The check gives the program its own file instead of yours, and this line failed with that file. This may not be your mistake. Try reading N from standard input.',
          ),
        ];
      case 'page':
        return [
          l10n.t('The program seems to be written for a web page'),
          l10n.t(
            'It uses names such as window or document, which exist only in a browser. Move the search to a separate file, in a function that needs only N.',
          ),
        ];
      case 'python2':
        return [
          l10n.t('The program seems to be written for Python 2'),
          l10n.t(
            'The check runs Python 3, so it cannot tell whether the program is right. In Python 3, for example, write print(x), input() and range(n), and put no tuple such as (a, b) among the parameters.',
          ),
        ];
      case undefined:
        return [
          l10n.t('The check does not know what input this program needs'),
          l10n.t(
            'The program reads more than N before it answers. If it is for one of the problems in the Problem list, choose that one. Otherwise, let it read only N.',
          ),
        ];
    }
  },
  'unknown-entry': ({ names }) =>
    names
      ? [
          l10n.t('Which function should be called?'),
          l10n.t(
            'Each of these functions needs only N: {0}. To choose one, make a file nqueens.json in the same folder, and write {1} in it.',
            names.join(', '),
            `{ "function": "${names[0] ?? ''}" }`,
          ),
        ]
      : [
          l10n.t('The check cannot tell where this program starts'),
          l10n.t(
            'It has no main, and no function that needs only N. Add one of them, or name the function with "function" in nqueens.json.',
          ),
        ],
  'answer-not-shown': ({ name }) => [
    l10n.t('The check could not read an answer from {0}()', name),
    l10n.t(
      'Make this method return the number of solutions. Or make it return true when it finds a board, and add a method printBoard that prints Q for a queen and a dot for every other square.',
    ),
  ],
  'function-chosen': ({ name }) => [
    l10n.t('The check called {0}(n)', name),
    l10n.t(
      'This function needs only N, and the search starts from it. To check a different function, name it with "function" in a file nqueens.json.',
    ),
  ],
  'method-chosen': ({ name, owner, others }) => [
    l10n.t('The check made a new {0} for each N, and called {1}()', owner, name),
    others[0] === undefined
      ? l10n.t(
          'The verdict is about this method alone. To check a different one, name it with "function" in a file nqueens.json.',
        )
      : l10n.t(
          'The verdict is about this method alone, so {0} was not checked. To check it, make a file nqueens.json in the same folder, and write {1} in it.',
          others.map((other) => `${other}()`).join(', '),
          `{ "function": "${others[0]}" }`,
        ),
  ],
  'other-sizes': ({ own, missing }) => [
    l10n.t(
      'The rules ask for N = {0}, but the program answers only for N = {1}',
      seriesOf(missing),
      seriesOf(own),
    ),
    l10n.t('Let the program read N, take it as an argument, or have one function that needs only N.'),
  ],
  'size-left-out': ({ n, because }) => [
    l10n.t('N = {0} was left out of the check', n),
    {
      declined: l10n.t(
        'The program gives no answer for this size. That matters only if your assignment asks for it.',
      ),
      crash: l10n.t(
        'The program crashes at this size. An array may be too short. That matters only if your assignment asks for this size.',
      ),
      limit: l10n.t(
        'The program needs too much time or memory at this size. That matters only if your assignment or an online judge asks for it.',
      ),
    }[because],
  ],
  'wrong-usage': ({ given, message, status, printed, ended }) => [
    given
      ? l10n.t('The course expects an error message for the arguments "{0}"', given)
      : l10n.t('The course expects an error message when there is no argument'),
    l10n.t(
      'The program should print "{0}" and end with exit code {1}. It printed "{2}" and ended with exit code {3}. This is separate from whether the search is right.',
      message,
      status,
      printed,
      ended,
    ),
  ],
  'wrong-format': ({ example, printed }) => [
    l10n.t('The solutions are not printed in the format that the course asks for'),
    l10n.t(
      'Each line should look like "{0}", but the first line is "{1}". This is separate from whether the search is right.',
      example,
      printed,
    ),
  ],
  'duplicate-board': ({ n }) => [
    l10n.t('The same board appears twice for N = {0}', n),
    l10n.t('Each solution must appear once, in any order.'),
  ],
  'missing-board': ({ n }) => [
    l10n.t('A solution for N = {0} is missing', n),
    l10n.t('Each solution must appear once, in any order.'),
  ],
  'no-answer': ({ n }) => [
    l10n.t('The program gave no count for N = {0}', n),
    l10n.t('Print the count, or return it if you wrote only a function. Do this even when the count is 0.'),
  ],
  'unreadable-output': ({ n }) => [
    l10n.t('The check could not find the count in the output for N = {0}', n),
    l10n.t(
      'Print only the count. If your program answers a different problem, choose that one in the Problem list.',
    ),
  ],
  'out-of-time': ({ n, limit }) => [
    l10n.t('The program did not finish N = {0} in {1}', n, format.duration(limit * 1000)),
    // From N = 5 on, a brute force that is right can be this slow.
    n <= 4 ? l10n.t('A board this small should take almost no time. Look for a loop that never ends.') : '',
  ],
  'too-slow': () => [l10n.t('The program is probably too slow for the time limit'), '', 'run-anyway'],
  'out-of-memory': ({ n, limit }) => [
    l10n.t('The program needed more than {1} MB of memory at N = {0}', n, limit),
    l10n.t(
      'Look for a list that keeps growing, or a recursion that never ends. If you only count the solutions, you do not need to store them.',
    ),
  ],
  'too-much-output': ({ n, limit }) => [
    l10n.t('The program printed more than {1} at N = {0}', n, format.bytes(limit)),
    l10n.t('Look for a print statement inside the search, or inside a loop that never ends.'),
  ],
  'extra-output': () => [
    l10n.t('The program prints more than the answer'),
    l10n.t(
      'An online judge compares everything that you print with the expected answer. Before you submit, remove prompts such as "Enter N:", labels, timings and your own tests.',
    ),
  ],
  'case-label': ({ label = '#1 ' }) => [
    l10n.t('The test cases are not numbered the way the online judge expects'),
    l10n.t('Print each answer on its own line, like "{0}". Number the test cases from 1.', `${label}92`),
  ],
  'exit-status': () => [
    l10n.t('The program ends with an exit code other than 0'),
    l10n.t('An online judge counts that as a runtime error. Make `main` return 0 before you submit.'),
  ],
  'waits-for-input': () => [
    l10n.t('The program asks for more input after its answer'),
    l10n.t(
      'An online judge gives no more input, so this causes a runtime error there. Remove the extra read before you submit.',
    ),
  ],
};
