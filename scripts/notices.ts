import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

/** Bundling drops the licence files that the libraries ask to travel with their code. */
export async function writeNotices(bundledFiles: readonly string[], target: string): Promise<void> {
  const packages = new Set(
    bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const notices = await Promise.all([...packages].sort().map(noticeOf));
  await writeFile(target, notices.join(`\n${'-'.repeat(80)}\n\n`));
}

async function noticeOf(folder: string): Promise<string> {
  const read = (file: string): Promise<string> => readFile(path.join(folder, file), 'utf8');
  const { name, license } = JSON.parse(await read('package.json')) as { name: string; license: string };
  const licenceFiles = (await readdir(folder)).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name} (${license})\n`, ...(await Promise.all(licenceFiles.map(read)))].join('\n');
}
