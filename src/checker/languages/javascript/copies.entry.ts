// Runs edited copies of a program one after another, each with its own standard input and output.
import { Console } from 'node:console';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { Readable, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import { transform } from 'sucrase';
import {
  FOOTPRINT,
  MOST_FOOTPRINTS,
  STEPS,
  TRIAL_MARK,
  TRIAL_OUTPUT,
  TRIALS,
  type EditLists,
} from '../mending';
import { linked } from './linked';

interface Data {
  readonly text: string;
  readonly copies: EditLists;
  /** CommonJS with no types, which runs as it is. */
  readonly isPlain: boolean;
}

/** A program that listens to its input has heard all of it after so many turns of the event loop. */
const TURNS = 3;
const EXIT = new Error('exit');

const { text, copies, isPlain } = JSON.parse(fs.readFileSync(process.argv[2] ?? '', 'utf8')) as Data;
const given = fs.readFileSync(0);
const load = createRequire(__filename);
const ownGlobals = new Set(Object.keys(globalThis));
let [printed, failed, hasExited, steps] = ['', false, false, 0];

function print(output: string | Buffer): void {
  if (hasExited) return;
  if (printed.length < TRIAL_OUTPUT) printed += output.toString();
  // Formatting what is printed takes time but no steps.
  else steps = 0;
}

function fail(error: unknown): void {
  failed ||= error !== EXIT;
}

function nqStep(): true {
  if (--steps < 0) throw new Error('out of steps');
  return true;
}

const footprints: string[] = [];

function nqFootprint(site: number, frame: number): number {
  if (footprints.length < MOST_FOOTPRINTS) footprints.push(`${FOOTPRINT}${site},${frame};`);
  return footprints.length;
}

function exit(): never {
  hasExited = true;
  throw EXIT;
}

const sink = (take: typeof print): Writable =>
  new Writable({
    write(chunk: Buffer, _, done): void {
      take(chunk);
      done();
    },
  });

const files = {
  ...fs,
  readFileSync(path: string | number, options?: BufferEncoding): string | Buffer {
    const isInput = path === 0 || path === '/dev/stdin';
    return isInput ? (options ? given.toString() : given) : fs.readFileSync(path, options);
  },
  writeSync: (_: number, output: string): void => print(output),
  writeFileSync: (_: number, output: string): void => print(output),
};

/** What a module sees. */
function surroundings(): Record<string, unknown> {
  const stdin = Object.assign(Readable.from([given], { objectMode: false }), { fd: 0 });
  const [stdout, stderr] = [sink(print), sink(() => undefined)];
  const { env, platform, hrtime } = process;
  // Without this script, so that the arguments stand where a program expects them.
  const argv = process.argv.toSpliced(1, 1);
  const ownProcess = { argv, env, platform, hrtime, stdin, stdout, stderr, exit, cwd: () => process.cwd() };
  const replaced: Record<string, unknown> = { fs: files, process: ownProcess };
  const module = { exports: {} };
  const require = (name: string): unknown => replaced[name.replace(/^node:/, '')] ?? load(name);
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process: ownProcess,
    console: new Console(stdout, stderr),
    __dirname: process.cwd(),
    __filename,
    nqStep,
    nqFootprint,
  };
}

function start(edits: EditLists[number]): Promise<void> {
  const joined = edits.reduce((all, [from, to, added]) => all.slice(0, from) + added + all.slice(to), text);
  const edited = linked(joined, !isPlain);
  const code = isPlain
    ? edited
    : transform(edited.replaceAll('import.meta.url', '__filename'), {
        transforms: ['typescript', 'imports'],
        disableESTransforms: true,
      }).code;
  const names = surroundings();
  const run = compileFunction(`return (async () => {${code}\n})()`, Object.keys(names));
  return Reflect.apply(run, undefined, Object.values(names)) as Promise<void>;
}

async function runAll(): Promise<void> {
  for (const name of process.env[TRIALS]?.split(' ') ?? []) {
    [printed, failed, hasExited, steps] = ['', false, false, Number(process.env[STEPS])];
    Promise.resolve(copies[Number(name)] ?? [])
      .then(start)
      .catch(fail);
    for (let turn = 0; turn < TURNS; turn++) await nextTurn();
    const trail = footprints.splice(0).join('');
    fs.writeSync(1, `${trail}${printed.slice(0, TRIAL_OUTPUT)}\n${TRIAL_MARK} ${name} ${Number(failed)}\n`);
    // A name that was never declared has become a global.
    for (const key of Object.keys(globalThis))
      if (!ownGlobals.has(key)) Reflect.deleteProperty(globalThis, key);
  }
  process.exit();
}

process.on('uncaughtException', fail);
void runAll();
