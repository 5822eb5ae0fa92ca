import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** A process may end between any two steps, which is never an error here. */
function unlessGone<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/** A process and its descendants, as far as /proc tells. It is served from memory, so reading never waits. */
function family(pid: number): number[] {
  const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  const children = threads.flatMap(
    (thread) =>
      unlessGone(() => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g)) ?? [],
  );
  return [pid, ...children.map(Number).flatMap(family)];
}

/** Kills what is left of the process group that `pid` led. Windows has no such group. */
export function killGroup(pid: number): void {
  if (process.platform !== 'win32') unlessGone(() => process.kill(-pid, 'SIGKILL'));
}

/** Kills a running process, its group, and descendants that have left the group. */
export function killTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  const members = family(pid);
  killGroup(pid);
  for (const member of members) unlessGone(() => process.kill(member, 'SIGKILL'));
}

async function kilobytesFrom(command: string, args: string[], figure: RegExp): Promise<number> {
  const { stdout } = await promisify(execFile)(command, args, { windowsHide: true }).catch(() => ({
    stdout: '',
  }));
  return Number(figure.exec(stdout.trim())?.[0].replace(/\D/g, '') ?? 0);
}

interface MemoryGauge {
  readonly everyMs: number;
  /** Resident memory, or 0 if the system does not tell. */
  readonly kilobytes: (pid: number) => Promise<number>;
}

const linuxPeak = (pid: number): number =>
  Number(unlessGone(() => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) ?? 0);

const GAUGES: Partial<Record<NodeJS.Platform, MemoryGauge>> = {
  linux: {
    everyMs: 20,
    kilobytes: (pid) => Promise.resolve(family(pid).reduce((sum, member) => sum + linuxPeak(member), 0)),
  },
  win32: {
    everyMs: 500,
    kilobytes: (pid) => kilobytesFrom('tasklist', ['/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh'], /"[^"]*"$/),
  },
};

export const memoryGauge: MemoryGauge = GAUGES[process.platform] ?? {
  everyMs: 200,
  kilobytes: (pid) => kilobytesFrom('ps', ['-o', 'rss=', '-p', String(pid)], /\d+/),
};
