import { outlineOf, type Mention } from './outline';
import type { Source } from './source';

const PRINTS = /^(?:p?print(?:f|ln)?|Print(?:f|ln)?|log|write|puts|putchar|cout)$/;

/** Where a program names one of the usual ways to print. */
export function printsIn(source: Source): Mention[] {
  return outlineOf(source).mentions.filter(({ name }) => PRINTS.test(name));
}
