import path from 'node:path';

/** The unit tests that take longest, in either tier. */
const SLOWEST = [
  'languages',
  'mends',
  'repair',
  'steps',
  'rewrites',
  'compilers',
  'shapes',
  'samples',
  'trace',
  'starters',
];

/** Mocha hands files to its jobs in order, and a long one that starts late leaves the other cores idle. */
export function slowestFirst(files: readonly string[]): string[] {
  const rank = (file: string): number => {
    const index = SLOWEST.indexOf(path.basename(file, '.test.ts'));
    return index < 0 ? SLOWEST.length : index;
  };
  return files.toSorted((a, b) => rank(a) - rank(b));
}
