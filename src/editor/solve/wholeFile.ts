import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import path from 'node:path';

/**
 * Streams into a temporary file beside the target and renames it at the end, so that a cancelled or failed
 * export leaves no half-written file and does not harm one that was there.
 */
export async function writeWholeFile(
  target: string,
  produce: (write: (text: string) => Promise<void>) => Promise<void>,
): Promise<void> {
  const temporary = path.join(path.dirname(target), `.nqueens-${randomUUID()}.partial`);
  // When the window closes, the host exits without waiting for `finally`.
  const removeAtExit = (): void => rmSync(temporary, { force: true });
  const file = await open(temporary, 'ax');
  process.once('exit', removeAtExit);
  try {
    await produce((text) => file.appendFile(text)).finally(() => file.close());
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
    process.off('exit', removeAtExit);
  }
}
