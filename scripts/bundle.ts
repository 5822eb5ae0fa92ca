import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { LANGUAGES } from '../src/checker/languages';
import { KOFFI_BINARIES } from '../src/checker/run/processes/kernel32';
import { packedName, PARSER_RUNTIME } from '../src/checker/syntax/parser';
import { buildKernel } from './kernel';
import { writeNotices } from './notices';
import { buildSplit } from './split';

export async function filesEndingIn(folder: string, ending: string): Promise<string[]> {
  const files = await readdir(folder, { recursive: true });
  return files
    .filter((file) => file.endsWith(ending))
    .map((file) => path.join(folder, file))
    .sort();
}

/** Most are drivers and probes, written in a learner's language. */
const TEXT_FILES = ['.txt', '.c', '.cpp', '.h', '.es', '.go', '.java', '.kt', '.py', '.rs'];

export const forNode: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  // One format serves the extension, its scripts and the tests that the editor loads with `require`.
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  external: ['vscode'],
  alias: {
    // Its default build loads its parts in a way that cannot be bundled.
    'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
    // Its ES module has a `require` of its own, which would hide the real one once it is turned into CommonJS.
    'web-tree-sitter': './node_modules/web-tree-sitter/web-tree-sitter.cjs',
  },
  // `createRequire` takes a path as well as a URL.
  define: { 'import.meta.url': '__filename', IS_BUNDLED: 'true' },
  sourcemap: true,
  loader: Object.fromEntries(TEXT_FILES.map((ending) => [ending, 'text'])),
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

/** The decoder is asked only for Unicode, and loads these on need. They would take the package over its size. */
const withoutEncodingTables: Plugin = {
  name: 'no-encoding-tables',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/tables\/.*\.json$/ }, ({ path }) => ({ path, external: true }));
  },
};

/** Several scripts use the transpiler, and the package has room for one copy of it. */
const sharingSucrase: Plugin = {
  name: 'shared-sucrase',
  setup(bundler) {
    bundler.onResolve({ filter: /^sucrase$/ }, ({ kind }) =>
      kind === 'entry-point' ? undefined : { path: './sucrase.cjs', external: true },
    );
  },
};

const PARSER_FILES = [PARSER_RUNTIME, ...LANGUAGES.flatMap(({ grammar }) => grammar?.file ?? [])].map(
  (file) => `node_modules/${file}`,
);

async function pack(file: string): Promise<void> {
  // The highest quality would add many seconds to every build.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 7 };
  await writeFile(path.join('dist', packedName(file)), brotliCompressSync(await readFile(file), { params }));
}

const WINDOWS_FILES = [...KOFFI_BINARIES.values()].map(({ file, copy }) => ({
  file: `node_modules/${file}`,
  copy,
}));

/**
 * Builds `dist`: the extension, the page, the kernel, the grammars, and one script for each
 * `*.entry.ts`. esbuild keeps an entry's `#!` line and makes that script executable.
 */
export async function bundle({ minify }: { minify: boolean }): Promise<void> {
  await rm('dist', { recursive: true, force: true });
  await mkdir('dist');
  const entries = await filesEndingIn('src', '.entry.ts');
  const common = { outdir: 'dist', minify, sourcemap: !minify, metafile: true } as const;
  const [extensionInputs, scripts, page] = await Promise.all([
    buildSplit({ ...forNode, ...common, plugins: [importVscodeOnce], entryPoints: ['src/extension.ts'] }),
    build({
      ...forNode,
      ...common,
      plugins: [withoutEncodingTables, sharingSucrase],
      entryPoints: [
        ...entries.map((entry) => ({ in: entry, out: path.basename(entry, '.entry.ts') })),
        { in: 'sucrase', out: 'sucrase' },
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
    buildKernel(),
    ...PARSER_FILES.map(pack),
    ...WINDOWS_FILES.map(({ file, copy }) => copyFile(file, path.join('dist', copy))),
  ]);
  await writeNotices(
    [
      ...PARSER_FILES,
      ...WINDOWS_FILES.map(({ file }) => file),
      ...extensionInputs,
      ...Object.keys({ ...scripts.metafile.inputs, ...page.metafile.inputs }),
    ],
    'dist/NOTICES.txt',
  );
}
