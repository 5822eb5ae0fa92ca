import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { execa } from 'execa';
import { writeNotices } from './notices';

export async function filesEndingIn(folder: string, ending: string): Promise<string[]> {
  const files = await readdir(folder, { recursive: true });
  return files
    .filter((file) => file.endsWith(ending))
    .map((file) => path.join(folder, file))
    .sort();
}

export const forNode: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  // VS Code loads ES modules only from 1.100 on.
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  external: ['vscode'],
  sourcemap: true,
  loader: { '.txt': 'text' },
  logLevel: 'warning',
};

/** Left alone, esbuild copies the whole API for each file that imports it, which slows activation. */
const importVscodeOnce: Plugin = {
  name: 'vscode-once',
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'once' ? { path, external: true } : { path, namespace: 'once' },
    );
    bundler.onLoad({ filter: /^/, namespace: 'once' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

/** Builds `dist`: the extension, the page, the kernel, and one script for each `*.entry.ts`. */
export async function bundle({ minify }: { minify: boolean }): Promise<void> {
  await rm('dist', { recursive: true, force: true });
  await mkdir('dist');
  const entries = await filesEndingIn('src', '.entry.ts');
  const common = { outdir: 'dist', minify, sourcemap: !minify, metafile: true } as const;
  const [host, page] = await Promise.all([
    build({
      ...forNode,
      ...common,
      plugins: [importVscodeOnce],
      entryPoints: [
        'src/extension.ts',
        ...entries.map((entry) => ({ in: entry, out: path.basename(entry, '.entry.ts') })),
      ],
    }),
    build({
      ...common,
      entryPoints: { page: 'src/webview/main.tsx' },
      bundle: true,
      target: 'chrome128',
      loader: { '.ttf': 'file' },
      assetNames: '[name]',
    }),
    execa('asc', ['--config', 'src/solver/kernel/asconfig.json'], { preferLocal: true, stdio: 'inherit' }),
  ]);
  await writeNotices(Object.keys({ ...host.metafile.inputs, ...page.metafile.inputs }), 'dist/NOTICES.txt');
}
