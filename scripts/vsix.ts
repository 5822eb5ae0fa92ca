import { stat } from 'node:fs/promises';
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { bundle } from './bundle';

export const VSIX = path.resolve('nqueens.vsix');
const MAX_BYTES = 1_000_000;

export async function packageExtension(): Promise<void> {
  await bundle({ minify: true });
  await createVSIX({
    packagePath: VSIX,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  const { size } = await stat(VSIX);
  if (size >= MAX_BYTES) throw new Error(`The package has ${size} bytes; it must stay under ${MAX_BYTES}.`);
}
