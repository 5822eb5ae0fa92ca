import type { Step } from '../step';
import { cpp, java } from './braces';
import { linesOf, type Line, type Mark } from './lines';
import { pseudocode, python } from './offside';
import type { Terms } from './terms';

export const LANGUAGES = ['pseudocode', 'cpp', 'python', 'java'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A whole program that does what the search does, and prints the count. */
export function listingOf(language: Language, terms: Terms): Line[] {
  return linesOf({ pseudocode, cpp, python, java }[language](terms));
}

export function textOf(listing: readonly Line[]): string {
  return listing.map(({ text }) => `${text}\n`).join('');
}

/** The index of the line that a step stops on. */
export function currentLine(listing: readonly Line[], { kind, attack }: Step): number {
  const lineOf = (mark: Mark): number => listing.findIndex(({ marks }) => marks.includes(mark));
  const ownLine = kind === 'reject' && attack?.line === 'diagonal' ? lineOf('reject-diagonal') : -1;
  return ownLine >= 0 ? ownLine : lineOf(kind);
}
