import * as l10n from '@vscode/l10n';
import type { Slip } from '../../checker/report/findings/repairs';

/** Why an edit is needed. Each sentence claims only what holds for every edit of its kind that passes. */
export const WHY: Record<Slip, (before: string, after: string) => string> = {
  'loop-starts-early': (before, after) =>
    l10n.t('The loop starts too early: `{0}` should be `{1}`.', before, after),
  'loop-starts-late': (before, after) =>
    l10n.t('The loop starts too late, and skips its first value: `{0}` should be `{1}`.', before, after),
  'loop-ends-early': (before, after) =>
    l10n.t('The loop stops too early, and skips its last value: `{0}` should be `{1}`.', before, after),
  'loop-ends-late': (before, after) =>
    l10n.t('The loop runs one time too many: `{0}` should be `{1}`.', before, after),
  'off-by-one': (before, after) =>
    l10n.t('This is too large or too small by one: `{0}` should be `{1}`.', before, after),
  'wrong-value': (before, after) =>
    l10n.t('This gives the wrong value: `{0}` should be `{1}`.', before, after),
  'wrong-name': (before, after) => l10n.t('This uses the wrong name: `{0}` should be `{1}`.', before, after),
  'wrong-comparison': (before, after) =>
    l10n.t('This uses the wrong comparison: `{0}` should be `{1}`.', before, after),
  'wrong-operator': (before, after) =>
    l10n.t('This uses the wrong operator: `{0}` should be `{1}`.', before, after),
  'and-for-or': (_, after) =>
    l10n.t(
      'This test is true only when both conditions are true, but one should be enough. It should be `{0}`.',
      after,
    ),
  'or-for-and': (_, after) =>
    l10n.t(
      'This test is true when just one condition is true, but it needs both. It should be `{0}`.',
      after,
    ),
  'assigns-in-test': (before, after) =>
    l10n.t('`{0}` assigns a value instead of comparing it: it should be `{1}`.', before, after),
  'compares-for-assigning': (before, after) =>
    l10n.t('`{0}` only compares, and changes nothing: it should be `{1}`.', before, after),
  'overwrites-total': (before, after) =>
    l10n.t('`{0}` overwrites the earlier value, so that value is lost. It should be `{1}`.', before, after),
  'changes-in-call': (before, after) =>
    l10n.t(
      '`{0}` also changes the variable in the current call, which still needs the old value. Pass `{1}` instead.',
      before,
      after,
    ),
  swapped: (before, after) => l10n.t('Two things are swapped: `{0}` should be `{1}`.', before, after),
  parentheses: (before, after) =>
    l10n.t('`{0}` is calculated in the wrong order. It should be `{1}`.', before, after),
  'reversed-test': (before, after) =>
    l10n.t('This is the opposite of what is needed: `{0}` should be `{1}`.', before, after),
  'one-direction': (before, after) =>
    l10n.t(
      'The difference can also be negative, and `{0}` misses that case. It should be `{1}`.',
      before,
      after,
    ),
  'folded-index': (before, after) =>
    l10n.t(
      '`{0}` gives the same number for a positive and a negative difference, so two diagonals share one mark. It should be `{1}`.',
      before,
      after,
    ),
  'shifted-index': (before, after) =>
    l10n.t('`{0}` can be negative. Add an offset before you use it as an index: `{1}`.', before, after),
  'needless-condition': (before) => l10n.t('The condition `{0}` does not belong in this test.', before),
  'missing-line-test': (_, after) =>
    l10n.t('The test allows two queens in the same row or column. It also needs `{0}`.', after),
  'missing-diagonal-test': (_, after) =>
    l10n.t('The test allows two queens on the same diagonal. It also needs `{0}`.', after),
  'missing-test': (_, after) => l10n.t('This test is missing a condition: `{0}`.', after),
  'missing-guard': (before, after) => l10n.t('`{0}` should be used only when `{1}` is true.', before, after),
  'leaves-loop': (before, after) =>
    l10n.t(
      '`{0}` ends the whole loop, so the remaining values are never tried. It should be `{1}`.',
      before,
      after,
    ),
  'wrong-jump': (before, after) =>
    l10n.t('After `{0}`, the program continues in the wrong place. It should be `{1}`.', before, after),
  'missing-jump': (_, after) =>
    l10n.t('The program continues with the next lines when it should not: `{0}` is missing.', after),
  'missing-return': (_, after) =>
    l10n.t('The function ends without returning a result: `{0}` is missing.', after),
  'ignored-result': (before, after) =>
    l10n.t('The result of `{0}` is not used. It should be `{1}`.', before, after),
  'not-called': (_, after) =>
    l10n.t('Without parentheses, the function is never called. It should be `{0}`.', after),
  'needless-statement': (before) => l10n.t('`{0}` causes a mistake here. Remove it.', before),
  'stray-semicolon': (before) =>
    l10n.t('The semicolon ends `{0}`, so the code after it is not part of it. Remove the semicolon.', before),
  'needless-else': (before, after) =>
    l10n.t(
      'With `{0}`, this test is skipped when the one before it is true, but both can be true at once. Use `{1}`.',
      before,
      after,
    ),
  'belongs-outside': (before, after) =>
    l10n.t('`{0}` is inside `{1}`, but belongs outside it.', before, after),
  'belongs-inside': (before, after) =>
    l10n.t('`{0}` is outside `{1}`, but belongs inside it.', before, after),
  'wrong-order': (before, after) =>
    l10n.t('The order is wrong: `{0}` must come before `{1}`.', before, after),
  'missing-undo': (_, after) =>
    l10n.t(
      'A change from before the recursive call is still there when the next square is tried. Undo it with `{0}`.',
      after,
    ),
  'missing-mark': (_, after) =>
    l10n.t(
      'The new queen is not fully recorded, so the next calls do not know about her. Add `{0}` before the recursive call.',
      after,
    ),
  'missing-reset': (_, after) =>
    l10n.t('An old value is still there from the last time. Reset it with `{0}`.', after),
  'missing-copy': (before, after) =>
    l10n.t(
      '`{0}` is not a separate copy, so a later change affects both it and the original. Use `{1}`.',
      before,
      after,
    ),
  'shared-rows': (before, after) =>
    l10n.t(
      '`{0}` uses the same row again and again, so changing one row changes them all. Use `{1}`.',
      before,
      after,
    ),
  'unjoined-rows': (_, after) =>
    l10n.t('Each row must be a string, not a list of characters: use `{0}`.', after),
  'no-first-value': (before, after) =>
    l10n.t('`{0}` is used before it has been given a value: write `{1}`.', before, after),
  'not-global': (before, after) =>
    l10n.t(
      'Assigning to `{0}` inside a function makes a new local variable. To change the outer variable, add `{1}`.',
      before,
      after,
    ),
  'shared-loop-variable': (_, after) =>
    l10n.t(
      'Other loops or calls use the same loop variable, and they change it. Give this loop its own variable with `{0}`.',
      after,
    ),
  shadowed: (before) =>
    l10n.t(
      '`{0}` declares a second variable that hides the outer one, so the outer one never gets the value.',
      before,
    ),
  'self-assignment': (before, after) =>
    l10n.t(
      '`{0}` gives the parameter its own value, so the field with the same name gets nothing. It should be `{1}`.',
      before,
      after,
    ),
  'static-local': (_, after) =>
    l10n.t('A `static` variable is set only once, and all calls share it: write `{0}`.', after),
  'passed-as-copy': (before, after) =>
    l10n.t('`{0}` is a copy, so the caller never sees the changes to it. Use `{1}`.', before, after),
  'flag-for-count': (before, after) =>
    l10n.t(
      'A true-or-false value cannot count how many queens attack a square: `{0}` should be `{1}`.',
      before,
      after,
    ),
  'array-too-small': (before, after) =>
    l10n.t('An array is too short for the indexes that are used: `{0}` should be `{1}`.', before, after),
  'missing-step': (_, after) =>
    l10n.t('A variable in the loop is not updated when it should be: `{0}` is missing.', after),
  'missing-count': (_, after) => l10n.t('Nothing is ever added to the count: `{0}` is missing.', after),
  'middle-column': (_, after) =>
    l10n.t(
      'When N is odd, the middle column is its own mirror image, so it must be counted only once: `{0}`.',
      after,
    ),
  syntax: (before, after) =>
    l10n.t('`{0}` is not valid in this language. It should be `{1}`.', before, after),
  'missing-import': (before, after) =>
    l10n.t('To use the name `{0}`, the program needs `{1}`.', before, after),
  'unknown-name': (before, after) =>
    l10n.t('Nothing is named `{0}` here. You probably meant `{1}`.', before, after),
  'misspelt-name': (before, after) =>
    l10n.t('Assigning to `{0}` makes a new variable that is never read. It should be `{1}`.', before, after),
  'no-such-entry': (before, after) =>
    l10n.t(
      'The list starts empty, so `{0}` has no entry to change. Add an entry with `{1}`, and remove it after the recursive call.',
      before,
      after,
    ),
  'pasted-twice': (_, after) =>
    l10n.t(
      'The same code appears twice, so one diagonal is left out. The second one should be `{0}`.',
      after,
    ),
  'missing-start': (before, after) =>
    l10n.t('Nothing ever calls `{0}`, so the search never starts: `{1}` is missing.', before, after),
  'missing-goal': (_, after) =>
    l10n.t('The search never tests whether all the queens are placed: `{0}` is missing.', after),
  'missing-record': (_, after) =>
    l10n.t('The search reaches a full board, but does not record it: `{0}` is missing.', after),
  'every-row': (before, after) =>
    l10n.t('`{0}` tries every row for every queen. Take only the next row, with `{1}`.', before, after),
  'earlier-squares': (before, after) =>
    l10n.t(
      'With `{0}`, the squares before the last queen are tried again. Take only those after her, with `{1}`.',
      before,
      after,
    ),
  'test-afresh': (before) =>
    l10n.t(
      'No small change made the safety test right, so `{0}` is rewritten. It now compares the square with every earlier queen.',
      before,
    ),
  'search-afresh': (before) =>
    l10n.t(
      'No small change made `{0}` a right search, so it is put in the usual order: stop at a full board, and otherwise try each square of one row, with a queen on it if it is free, and go on to the next row.',
      before,
    ),
  'marks-afresh': (before, after) =>
    l10n.t(
      'No small change made the marks in `{1}` right, so the loops that make them are rewritten. They now reach each square in the row, column and diagonals of the queen exactly once.',
      before,
      after,
    ),
  'start-once': (before, after) =>
    l10n.t(
      'The search tries every square of the first row by itself, so it is started only once: `{0}` gives way to `{1}`.',
      before,
      after,
    ),
  'missing-arguments': (before, after) =>
    l10n.t('`{0}` gives the function too few arguments. It should be `{1}`.', before, after),
  'name-clash': (before, after) =>
    l10n.t(
      'The standard library has a `{0}` too, so the compiler cannot tell which is meant. Call yours `{1}`.',
      before,
      after,
    ),
  'test-added': (_, after) =>
    l10n.t(
      'The new queen is not compared with every earlier queen. A function that does so is added, and the search asks `{0}` before it places a queen.',
      after,
    ),
  'unkept-value': (before, after) =>
    l10n.t('`{0}` is built and then never used: `{1}` is missing.', before, after),
  'unclosed-block': (before) =>
    l10n.t('The block that starts with `{0}` is never closed. Its closing brace is missing.', before),
  'stray-indent': (before) =>
    l10n.t(
      'The indentation of `{0}` does not match the lines before it. Line it up with the block that it belongs to.',
      before,
    ),
  'missing-declaration': (before, after) =>
    l10n.t('`{0}` is used, but it is never declared: `{1}` is missing.', before, after),
  'not-code': (before) =>
    l10n.t('The text from `{0}` on is not code. Remove it, or make it a comment.', before),
  greedy: (_, after) =>
    l10n.t(
      'The loop over the rows becomes a function, `{0}`, which calls itself for the next row and then takes its queen back.',
      after,
    ),
  'marks-kept': (before, after) =>
    l10n.t(
      '`{0}` marks squares in `{1}`, and nothing takes those marks away after the recursive call.',
      before,
      after,
    ),
  'marks-cleared': (before, after) =>
    l10n.t(
      '`{0}` also erases the marks of other queens. Let `{1}` count the attackers instead: add 1 when you place a queen, and subtract 1 when you remove her.',
      before,
      after,
    ),
  'missing-output': (_, after) =>
    l10n.t('The answer is calculated, but never printed: `{0}` is missing.', after),
};
