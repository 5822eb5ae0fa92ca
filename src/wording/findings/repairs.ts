import * as l10n from '@vscode/l10n';
import type { Finding } from '../../checker/report/findings';
import type { Design, REPAIR_FINDINGS, Slip } from '../../checker/report/findings/repairs';
import { WHY } from './slips';
import type { Words, WordsFor } from './words';

const CHARACTERS: Record<Finding<'pasted-characters'>['kinds'][number], () => string> = {
  space: () => l10n.t('non-breaking spaces'),
  invisible: () => l10n.t('zero-width spaces'),
  quote: () => l10n.t('curly quotes'),
  dash: () => l10n.t('long dashes'),
  wide: () => l10n.t('full-width signs'),
};

const DESIGNS: Record<Design, () => Words> = {
  'every-order': () => [
    l10n.t('The search builds the same board many times, in different orders'),
    l10n.t(
      'Each queen can go in any row, so the four queens in the picture can be placed in 24 different orders. Your program treats each order as a new solution. Let each call try only the next row, or only the squares after the last queen.',
    ),
  ],
  greedy: () => [
    l10n.t('The search never goes back'),
    l10n.t(
      'The program takes the first safe square in each row, and never changes it. After the two queens in the picture, the third row has no safe square. The search must then remove the last queen and try her next square.',
    ),
  ],
  'marks-kept': () => [
    l10n.t('Marks stay on the grid after their queen is gone'),
    l10n.t(
      'The queen in the picture marks her whole column and diagonal. When she moves to the next square, those marks stay, so the search refuses squares that are safe. Remove her marks when you remove her.',
    ),
  ],
  'marks-cleared': () => [
    l10n.t('Removing a queen frees squares that another queen still attacks'),
    l10n.t(
      'Both queens in the picture attack the third square of the third row. If the lower queen clears her marks when she leaves, that square looks free, though the upper queen still attacks it. Count how many queens attack each square.',
    ),
  ],
  'shared-board': () => [
    l10n.t('Every attempt uses the same board'),
    l10n.t(
      'The program puts the queen in the picture on a board that the next attempt also uses, so she is still there in the next attempt. Give each attempt its own copy of the board, and copy every row.',
    ),
  ],
};

/** These write a part afresh. */
const LARGE: readonly Slip[] = [
  'greedy',
  'test-afresh',
  'search-afresh',
  'marks-afresh',
  'start-once',
  'every-row',
  'missing-goal',
  'not-code',
];

function titleOf({ place, places, lines = [], fix, slip }: Finding<'faulty-line'>): string {
  if (place > 1) return l10n.t('Change {0} of {1}', place, places);
  if (!fix) return l10n.t('One mistake was found');
  if (places > 1) return l10n.t('{0} changes together fix the program', places);
  if (lines.length > 1) return l10n.t('Changes on {0} lines fix the program', lines.length);
  return LARGE.includes(slip)
    ? l10n.t('One change fixes the program')
    : l10n.t('One small change fixes the program');
}

function adviceOf({ line = 1, lines, places, fix, isSlow }: Finding<'faulty-line'>): string {
  const isAlone = lines ? lines.length === 1 && places === 1 : places === 1;
  if (isAlone && fix && !isSlow)
    return l10n.t(
      'Look at line {0}. The check made a change there in a copy of your program, and the copy passed.',
      line,
    );
  const look = isAlone
    ? l10n.t('Look at line {0}.', line)
    : lines
      ? l10n.t('Look at line {0}. These lines must all change together: {1}.', line, lines.join(', '))
      : l10n.t('Look at line {0}. It is one of {1} places that must change together.', line, places);
  const result = !fix
    ? l10n.t(
        'The check made this change in a copy of your program, and this mistake went away. There may be other mistakes, so check again after you change it.',
      )
    : isSlow
      ? l10n.t(
          'The check tried this in a copy of your program. The copy gave right answers, but it is too slow for the largest boards.',
        )
      : l10n.t('The check tried this in a copy of your program, and the copy passed.');
  return `${look} ${result}`;
}

export const REPAIR_WORDS: WordsFor<keyof typeof REPAIR_FINDINGS> = {
  'faulty-line': (finding) => [
    titleOf(finding),
    adviceOf(finding),
    { why: WHY[finding.slip](finding.before, finding.after) },
  ],
  'line-to-change': ({ line = 1, others }) => [
    l10n.t('A line to look at'),
    others.length > 0
      ? l10n.t(
          'In a copy of your program, a change on line {0} fixed a mistake. These lines changed too: {1}.',
          line,
          others.join(', '),
        )
      : l10n.t('In a copy of your program, a change on line {0} fixed a mistake.', line),
  ],
  'wrong-design': ({ design }) => DESIGNS[design](),
  'never-called': ({ name }) => [
    l10n.t('The search never starts'),
    l10n.t(
      'The program never reaches a call of `{0}`. Call it for the first row, and then print or return what it finds.',
      name,
    ),
  ],
  'never-goes-deeper': ({ name }) => [
    l10n.t('The search never goes on to the next row'),
    l10n.t(
      '`{0}` never calls itself. In its loop, for each safe square: place the queen, call `{0}` for the next row, and take the queen back.',
      name,
    ),
  ],
  'search-given-up': () => [
    l10n.t('The check ran out of time while it looked for a fix'),
    l10n.t(
      'None of the changes that it tried helped. Look at the first broken rule in the list, or use Watch My Program to follow the search.',
    ),
  ],
  'debug-output': ({ lines }) => [
    l10n.t('The program prints during the search'),
    l10n.t(
      'This output gets mixed with the answer. Remove the print statements on these lines: {0}.',
      lines.join(', '),
    ),
    { why: l10n.t('This removes the print statements, and changes nothing else.') },
  ],
  'copies-not-run': ({ name, at }) => [
    l10n.t('The check did not look for a fix'),
    l10n.t(
      'To find a fix, the check runs changed copies of your program. It does that only when it is sure that the program cannot affect your files, other programs or the network.',
    ) + (name && at ? ` ${l10n.t('It is not sure about {0}, on line {1}.', name, at)}` : ''),
  ],
  'pasted-characters': ({ count, kinds }) => [
    l10n.t(
      'The code has characters from a web page: {0}',
      kinds.map((kind) => CHARACTERS[kind]()).join(', '),
    ),
    l10n.t(
      'They look like normal characters, or they are invisible, but the language does not allow them. Number found in the code: {0}.',
      count,
    ),
    { why: l10n.t('This replaces each of them with the normal character.') },
  ],
};
