import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import which from 'which';
import type { Command, Language, Toolchain } from '../languages/language';
import { Refusal } from '../report';

/** Where the compiler's home lies from its launcher's folder: as released, in Homebrew, and in conda. */
const KOTLIN_HOMES = ['..', '../libexec', '../libexec/kotlin'];

export function missingToolchain({ id, install, toolchains }: Language, command: string): Refusal {
  // Visual Studio's compiler is on the path only in its own command prompt.
  const mayHaveMsvc = process.platform === 'win32' && toolchains.some(({ compile }) => compile?.[0] === 'cl');
  return new Refusal('not-run', [
    { code: 'missing-toolchain', command: basename(command), language: id, install },
    ...(mayHaveMsvc ? [{ code: 'msvc-needs-prompt' } as const] : []),
  ]);
}

/** kotlinc is a shell script or a batch file around this call, and a batch file would need a shell. */
async function kotlinThroughJava([launcher = '', ...args]: Command): Promise<Command | undefined> {
  const folder = dirname(await realpath(launcher));
  const jar = KOTLIN_HOMES.map((home) => join(folder, home, 'lib', 'kotlin-compiler.jar')).find(existsSync);
  if (!jar) return undefined;
  const forJvm = args.filter((arg) => arg.startsWith('-J')).map((arg) => arg.slice(2));
  const forCompiler = args.filter((arg) => !arg.startsWith('-J'));
  return ['java', ...forJvm, '-cp', jar, 'org.jetbrains.kotlin.cli.jvm.K2JVMCompiler', ...forCompiler];
}

/** The command with its program's full path, or the name of the program that is not installed. */
async function locate(command: Command): Promise<Command | string> {
  const [name = '', ...args] = command;
  if (name.includes('{')) return command;
  const path = await which(name, { nothrow: true });
  if (!path) return name;
  const direct = /^kotlinc\b/.test(basename(path)) && (await kotlinThroughJava([path, ...args]));
  return direct ? locate(direct) : [path, ...args];
}

/** The first of a language's toolchains that is installed. Throws a `Refusal` that says what is missing. */
export async function findToolchain(language: Language): Promise<Toolchain> {
  let missing: string | undefined;
  for (const toolchain of language.toolchains) {
    const [compile, run] = await Promise.all([
      toolchain.compile && locate(toolchain.compile),
      locate(toolchain.run),
    ]);
    if (typeof compile === 'string') missing ??= compile;
    else if (typeof run === 'string') missing ??= run;
    else return { ...toolchain, compile, run };
  }
  throw missingToolchain(language, missing ?? language.id);
}

/** macOS, Windows and version managers ship commands that only say that the real one is not installed. */
export function isPlaceholderOutput(output: string): boolean {
  return /^xcode-select: |^xcrun: error|Unable to locate a Java Runtime|^Python was not found|^No installed Python|^pyenv: .*not found|rustup could not choose/m.test(
    output,
  );
}

export function fillCommand(
  command: Command,
  flags: readonly string[],
  words: Readonly<Record<string, string>>,
): Command {
  return command.flatMap((arg) =>
    arg === '{flags}' ? flags : [arg.replace(/\{(\w+)\}/g, (whole, name: string) => words[name] ?? whole)],
  );
}
