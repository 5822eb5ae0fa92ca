import fc from 'fast-check';

/** Seeded, so that a failure repeats. */
export const seeded = (numRuns = 100) => ({ seed: 9663, numRuns });

export const square = (n) => fc.tuple(fc.nat(n - 1), fc.nat(n - 1));

export const position = (min, max, { queens = 3, blocked = 12 } = {}) =>
  fc.integer({ min, max }).chain((n) =>
    fc.record({
      n: fc.constant(n),
      queens: fc.array(square(n), { maxLength: queens }),
      blocked: fc.array(square(n), { maxLength: blocked, size: 'max' }),
    }),
  );
