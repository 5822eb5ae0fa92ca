import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { Language, Parser } from 'web-tree-sitter';
import type { Grammar } from './grammar';
import { readTree, type Tree } from './tree';

export const PARSER_RUNTIME = 'web-tree-sitter/web-tree-sitter.wasm';

/** Defined by the bundler, which packs the packages' files into the folder of the scripts. */
declare const IS_BUNDLED: true | undefined;

/** Brotli makes a grammar a third smaller than the package's own compression does. */
export const packedName = (file: string): string => `${basename(file)}.br`;

async function bytesOf(file: string): Promise<Uint8Array> {
  return typeof IS_BUNDLED !== 'undefined'
    ? brotliDecompressSync(await readFile(join(__dirname, packedName(file))))
    : readFile(createRequire(import.meta.url).resolve(file));
}

export interface TreeParser {
  readonly grammar: Grammar;
  readonly parse: (text: string) => Tree;
}

let runtime: Promise<void> | undefined;
const loaded = new Map<string, Promise<Parser>>();

async function load(file: string): Promise<Parser> {
  await (runtime ??= bytesOf(PARSER_RUNTIME).then((wasmBinary) => Parser.init({ wasmBinary })));
  return new Parser().setLanguage(await Language.load(await bytesOf(file)));
}

/** A grammar is loaded when its language is first read. */
export async function parserFor(grammar: Grammar): Promise<TreeParser> {
  const loading = loaded.get(grammar.file) ?? load(grammar.file);
  loaded.set(grammar.file, loading);
  const parser = await loading;
  return { grammar, parse: (text) => readTree(text, grammar, parser) };
}
