import pLimit from 'p-limit';
import * as vscode from 'vscode';
import { languageOf, MAX_SOURCE_KILOBYTES, type Submission } from '../../checker/languages';
import { hasQueensSignature, isNamedForQueens } from '../../checker/relevance';
import { findMarkers } from '../lens/markers';
import { fileNameOf, submissionOf } from './checks';
import type { History } from './history';
import { knownLanguages } from './settings';

const NOT_SOURCES = ['node_modules', '.git', '.venv', 'venv', 'site-packages', 'target', 'dist'];
const FILES_READ_AT_ONCE = 16;

/** The buffer if the file is open, and otherwise what is on disk, without opening a document for it. */
async function read(uri: vscode.Uri): Promise<Submission | undefined> {
  const open = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
  if (open) return submissionOf(open);
  try {
    if ((await vscode.workspace.fs.stat(uri)).size > MAX_SOURCE_KILOBYTES * 1024) return undefined;
    return {
      fileName: fileNameOf(uri),
      text: new TextDecoder().decode(await vscode.workspace.fs.readFile(uri)),
    };
  } catch {
    // Deleted since it was listed, or not ours to read.
    return undefined;
  }
}

/** A study repository holds hundreds of other problems, and only N-Queens solutions may be offered for running. */
export async function isSolutionFile(uri: vscode.Uri, history: History): Promise<boolean> {
  const [submission, languages] = await Promise.all([read(uri), knownLanguages()]);
  const language = submission && languageOf(submission, languages);
  if (!language || submission.text.length > MAX_SOURCE_KILOBYTES * 1024) return false;
  return (
    history.has(uri) ||
    isNamedForQueens(vscode.workspace.asRelativePath(uri, false)) ||
    hasQueensSignature(submission.text) ||
    findMarkers(submission.text, language.id).length > 0
  );
}

export function isInSources(uri: vscode.Uri): boolean {
  return !vscode.workspace
    .asRelativePath(uri, false)
    .split('/')
    .some((part) => NOT_SOURCES.includes(part));
}

export async function sourceGlob(): Promise<string> {
  const extensions = (await knownLanguages()).flatMap((language) => language.extensions);
  return `**/*{${extensions.flatMap((extension) => [extension, extension.toUpperCase()]).join(',')}}`;
}

/** The solutions in a folder, or in the whole workspace, in order of path. */
export async function findSolutionFiles(history: History, folder?: vscode.Uri): Promise<vscode.Uri[]> {
  const glob = await sourceGlob();
  const files = await vscode.workspace.findFiles(
    folder ? new vscode.RelativePattern(folder, glob) : glob,
    `**/{${NOT_SOURCES.join()}}/**`,
  );
  const limit = pLimit(FILES_READ_AT_ONCE);
  const verdicts = await Promise.all(files.map((uri) => limit(() => isSolutionFile(uri, history))));
  return files.filter((_, index) => verdicts[index]).sort((a, b) => a.path.localeCompare(b.path));
}
