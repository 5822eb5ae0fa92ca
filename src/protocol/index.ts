// Everything that passes between the extension host and the page. Messages travel as JSON, so a count is a
// decimal string.
import type { CheckToHost, CheckToPage } from './check';
import type { PracticeToHost, PracticeToPage } from './practice';
import type { ShellToHost, ShellToPage } from './shell';
import type { SolutionsToHost, SolutionsToPage } from './solutions';

export type ToHost = ShellToHost | SolutionsToHost | PracticeToHost | CheckToHost;
export type ToPage = ShellToPage | SolutionsToPage | PracticeToPage | CheckToPage;

export type MessageOf<Union extends { type: string }, Type extends Union['type']> = Extract<
  Union,
  { type: Type }
>;
