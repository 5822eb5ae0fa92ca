import * as vscode from 'vscode';
import type { Finding } from '../../../checker/report';
import { format } from '../../formats';
import { MISTAKE_WORDS, type Words } from './mistakes';

export function wordsFor(finding: Finding): Words {
  switch (finding.code) {
    case 'search-not-written':
      return [
        vscode.l10n.t('The search is still to be written'),
        vscode.l10n.t(
          'Input and output work. Write the search at the TODO and check again. Watch Backtracking shows the idea step by step.',
        ),
      ];
    case 'finds-nothing':
      return [
        vscode.l10n.t('The search finds no solution'),
        vscode.l10n.t(
          'Several mistakes give these zeros: a scan that takes EMPTY cells for queens, a queen compared with itself, a column left out, a base case that is never reached, or a count that is lost on the way back.',
        ),
      ];
    case 'ignores-input':
      return [
        vscode.l10n.t('Likely: the input is ignored'),
        vscode.l10n.t(
          'The answer is the same for every N. See that N is read and reaches the search: it may be fixed in the code, or read into a local variable that hides the global one.',
        ),
      ];
    case 'too-many':
      return [
        vscode.l10n.t('Too many solutions for N = {0}', finding.n),
        vscode.l10n.t('The counts match no known mistake.'),
      ];
    case 'too-few':
      return [
        vscode.l10n.t('Too few solutions for N = {0}', finding.n),
        vscode.l10n.t('The counts match no known mistake.'),
      ];
    case 'state-kept-between-calls':
      return [
        vscode.l10n.t('Likely: state is kept between calls'),
        vscode.l10n.t(
          'N = {0} is right in a fresh process, but gives {1} after an earlier call. LeetCode makes every call in one process, so reset static and global variables at the start of each.',
          finding.n,
          finding.actual,
        ),
      ];
    case 'state-kept-between-cases':
      return [
        vscode.l10n.t('Likely: state is kept between test cases'),
        vscode.l10n.t(
          'N = {0} is right on its own, but gives {1} after an earlier test case. Reset the count and the board for each.',
          finding.n,
          finding.actual,
        ),
      ];
    case 'invalid-board':
      return [
        vscode.l10n.t('A board for N = {0} is not a solution', finding.n),
        finding.picture
          ? vscode.l10n.t('A board needs N queens, and no two of them may attack each other.')
          : vscode.l10n.t(
              'It has no queens, or is not N rows of N squares. Save a copy of each board, not the one that the search goes on changing.',
            ),
      ];
    case 'duplicate-board':
      return [
        vscode.l10n.t('A board for N = {0} is given twice', finding.n),
        vscode.l10n.t('Each solution must appear once, in any order.'),
      ];
    case 'missing-board':
      return [
        vscode.l10n.t('A solution for N = {0} is missing', finding.n),
        vscode.l10n.t('Each solution must appear once, in any order.'),
      ];
    case 'no-answer':
      return [
        vscode.l10n.t('No count was given for N = {0}', finding.n),
        vscode.l10n.t('A program must print the count and a function must return it, also when it is 0.'),
      ];
    case 'unreadable-output':
      return [
        vscode.l10n.t('The count for N = {0} cannot be told from the output', finding.n),
        vscode.l10n.t('Print the count alone, or choose the shape that the program has.'),
      ];
    case 'out-of-bounds':
      return [
        vscode.l10n.t('An array is used past its end at N = {0}', finding.n),
        vscode.l10n.t(
          'The counts may look right here and still fail on the judge. A board has N columns, but 2N − 1 diagonals in each direction.',
        ),
      ];
    case 'missing-return':
      return [
        vscode.l10n.t('A function can end without returning a value'),
        vscode.l10n.t(
          'With the optimisation that judges use, this can crash or loop for ever. Return a value on every path, or make the function void.',
        ),
      ];
    case 'crash':
      return [vscode.l10n.t('The program failed at N = {0}', finding.n), finding.detail];
    case 'out-of-time':
      return [
        vscode.l10n.t('N = {0} did not finish in {1}', finding.n, format.duration(finding.limit * 1000)),
        finding.n <= 8
          ? vscode.l10n.t('A board this small takes a moment, so look for a loop that never ends.')
          : speedAdvice(),
      ];
    case 'too-slow':
      return [vscode.l10n.t('Too slow for the judge, by estimate'), speedAdvice()];
    case 'out-of-memory':
      return [
        vscode.l10n.t('N = {0} needed more than {1} MB of memory', finding.n, finding.limit),
        vscode.l10n.t(
          'Look for a list that only grows or a recursion that never ends. Counting solutions does not need them stored.',
        ),
      ];
    case 'too-much-output':
      return [
        vscode.l10n.t('N = {0} printed more than {1}', finding.n, format.bytes(finding.limit)),
        vscode.l10n.t('Look for printing inside the search, or inside a loop that never ends.'),
      ];
    case 'extra-output':
      return [
        vscode.l10n.t('More than the answer is printed'),
        vscode.l10n.t(
          'A judge compares the whole output. Remove prompts, labels, elapsed times and self-tests before you submit.',
        ),
      ];
    case 'case-label':
      return [
        vscode.l10n.t('Test cases are not labelled as the judge wants'),
        vscode.l10n.t(
          'Print each answer on a line of its own as "#1 92": a #, the number of the test case counted from 1, one space and the count.',
        ),
      ];
    case 'reads-file':
      return [
        vscode.l10n.t('N is read from the file {0}', finding.name),
        vscode.l10n.t('The judge has no such file. Read standard input before you submit.'),
      ];
    case 'writes-file':
      return [
        vscode.l10n.t('The answer is written to the file {0}', finding.name),
        vscode.l10n.t('The judge reads standard output only.'),
      ];
    case 'waits-for-input':
      return [
        vscode.l10n.t('The program asks for more input after its answer'),
        vscode.l10n.t('On the judge the input has ended by then, so this is a runtime error.'),
      ];
    case 'nonportable':
      return [
        vscode.l10n.t('Not portable: {0}', finding.name),
        vscode.l10n.t('This check worked around it, but judges run on Linux. Remove it before you submit.'),
      ];
    case 'judge-class-name':
      return [
        vscode.l10n.t('The class is named {0}', finding.name),
        vscode.l10n.t('The judge wants a class named {0}, in no package.', finding.wanted),
      ];
    case 'compiler-message':
      return [finding.detail, ''];
    case 'no-entry-point':
      return [
        vscode.l10n.t('There is nothing to call'),
        vscode.l10n.t(
          'A solution needs a main that reads N, or the function of its shape: totalNQueens(n), solveNQueens(n) or solution(n).',
        ),
      ];
    case 'missing-toolchain':
      return [
        vscode.l10n.t('{0} was not found', finding.command),
        finding.install
          ? vscode.l10n.t(
              'Install it and restart VS Code, or give its path in the setting nqueens.check.languages. It comes with: {0}.',
              finding.install,
            )
          : vscode.l10n.t(
              'Install it and restart VS Code, or give its path in the setting nqueens.check.languages.',
            ),
      ];
    case 'msvc-needs-prompt':
      return [
        vscode.l10n.t('Visual Studio alone is enough'),
        vscode.l10n.t(
          'To use its compiler, close VS Code and start it with "code" from the Developer Command Prompt.',
        ),
      ];
    case 'cannot-start':
      return [vscode.l10n.t('The program could not be started'), finding.detail];
    case 'build-too-slow':
      return [vscode.l10n.t('The compiler did not finish in {0}', format.duration(finding.limit * 1000)), ''];
    case 'bad-setting':
      return [vscode.l10n.t('The setting nqueens.check.{0} is missing or not valid', finding.detail), ''];
    case 'source-too-large':
      return [vscode.l10n.t('A file of more than {0} KB is not checked', finding.limit), ''];
    case 'unknown-language':
      return [
        vscode.l10n.t('This file is not in a language that can be checked'),
        vscode.l10n.t(
          'C, C++, Python, Java, Kotlin, Go, Rust, JavaScript and TypeScript are built in. The setting nqueens.check.languages adds others.',
        ),
      ];
    case 'untrusted-workspace':
      return [
        vscode.l10n.t('Checking is off in Restricted Mode'),
        vscode.l10n.t(
          'A check runs the program on your computer, with your permissions. Trust this folder only if you trust its code.',
        ),
      ];
    default:
      return MISTAKE_WORDS[finding.code]();
  }
}

function speedAdvice(): string {
  return vscode.l10n.t(
    'Keep a flag for each column and diagonal instead of scanning the earlier queens, or search half of the first row and mirror it.',
  );
}
