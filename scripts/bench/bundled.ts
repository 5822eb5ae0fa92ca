import { build } from 'esbuild';
import { forNode } from '../bundle';

/** Bundles one of this folder's scripts, so that plain Node can run it with no loader in the measurement. */
export async function bundled(name: string): Promise<string> {
  await build({ ...forNode, entryPoints: [`scripts/bench/${name}.ts`], outdir: 'out/bench' });
  return `out/bench/${name}.cjs`;
}
