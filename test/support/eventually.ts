import { setTimeout } from 'node:timers/promises';

/** Repeats an assertion until it holds; after the deadline its last failure is thrown. */
export async function eventually(assertion, ms = 30_000) {
  const deadline = Date.now() + ms;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}
