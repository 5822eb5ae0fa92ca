import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { decoded } from '../files/decode';
import { checkedText, mostBytesOf } from '../files/notebook';
import type { Finding } from '../report/findings';
import { MAX_SOURCE_KILOBYTES } from '../run/sourceLimit';

/** A folder and all that is in it. Names are from that folder, with forward slashes. */
export interface FolderDisk {
  /** Rejects if the folder cannot be read. */
  list(folder: string): Promise<{ readonly name: string; readonly isFolder: boolean }[]>;
  /** A file's text, or else why there is none. */
  read(file: string): Promise<string | Finding>;
}

/** A program's text as the editor would give it, without a byte order mark, or else why there is none. */
export async function readProgram(file: string): Promise<string | Finding> {
  try {
    if ((await stat(file)).size > mostBytesOf(file))
      return { code: 'source-too-large', limit: MAX_SOURCE_KILOBYTES };
    const text = checkedText(file, decoded(await readFile(file)));
    return text.includes('\0') ? { code: 'not-text' } : text;
  } catch (error) {
    return { code: 'unreadable-file', detail: (error as Error).message };
  }
}

/** `buffers` are texts that overrule the disk, by absolute path. */
export function diskAt(root: string, buffers: Readonly<Record<string, string>>): FolderDisk {
  /** A link to a folder that it was itself reached through would list everything again. */
  async function leadsBack(folder: string, link: string): Promise<boolean> {
    const parts = folder.split('/');
    const way = [root, ...parts.map((_, index) => join(root, ...parts.slice(0, index + 1)))];
    const [target = '', ...passed] = await Promise.all([link, ...way].map((each) => realpath(each)));
    return passed.some((each) => join(each, sep).startsWith(join(target, sep)));
  }

  return {
    async list(folder) {
      const listed = (await readdir(join(root, folder), { withFileTypes: true })).map(async (entry) => {
        const { name } = entry;
        const path = join(root, folder, name);
        const kind = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : entry;
        // A broken link is a file that cannot be read. Reading a pipe or a device might never end.
        if (!kind?.isDirectory()) return !kind || kind.isFile() ? [{ name, isFolder: false }] : [];
        return entry.isSymbolicLink() && (await leadsBack(folder, path)) ? [] : [{ name, isFolder: true }];
      });
      return (await Promise.all(listed)).flat();
    },
    read: async (file) => buffers[join(root, file)] ?? readProgram(join(root, file)),
  };
}

/** A folder that is on no disk, such as a virtual workspace's, from the texts of its files by name. */
export function diskOf(texts: Readonly<Record<string, string>>): FolderDisk {
  const folders = new Map<string, Map<string, boolean>>();
  for (const parts of Object.keys(texts).map((file) => file.split('/'))) {
    for (const [depth, name] of parts.entries()) {
      const folder = parts.slice(0, depth).join('/');
      folders.set(
        folder,
        (folders.get(folder) ?? new Map<string, boolean>()).set(name, depth < parts.length - 1),
      );
    }
  }
  return {
    list: (folder) =>
      Promise.resolve([...(folders.get(folder) ?? [])].map(([name, isFolder]) => ({ name, isFolder }))),
    read: (file) => Promise.resolve(texts[file] ?? ''),
  };
}
