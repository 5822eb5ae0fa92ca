import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import which from 'which';

const CODE_SERVER = 'code-server=4.114';

function firstOnPath(names: readonly string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((found) => found !== null);
}

/** The Node and the entry script of code-server. Its own launcher splits arguments at spaces. */
export async function ensureCodeServer(): Promise<{ node: string; entry: string }> {
  const prefix = path.join(homedir(), '.cache', 'nqueens', 'code-server');
  const entry = path.join(prefix, 'share/code-server/out/node/entry.js');
  if (!existsSync(entry)) {
    const create = [
      'create',
      '-y',
      '-q',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      CODE_SERVER,
    ];
    const conda = firstOnPath(['micromamba', 'mamba', 'conda']);
    if (!conda)
      throw new Error(`No editor was found. With micromamba, run:\n  micromamba ${create.join(' ')}`);
    console.log(`Installing code-server from conda-forge into ${prefix}.`);
    await execa(conda, create, { stdio: 'inherit' });
  }
  return { node: path.join(prefix, 'bin/node'), entry };
}

export async function ensureChromium(): Promise<string> {
  const found =
    process.env.NQUEENS_CHROMIUM ??
    firstOnPath([
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ]);
  if (found) return found;
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    const command =
      process.platform === 'darwin' ? 'brew install --cask chromium' : 'sudo apt-get install chromium';
    throw new Error(`Chromium is needed (NQUEENS_CHROMIUM can name another build). Run:\n  ${command}`);
  }
  console.log('Installing Chromium with apt-get.');
  const apt = execa({ stdio: 'inherit', env: { DEBIAN_FRONTEND: 'noninteractive' } });
  await apt('apt-get', ['update', '-qq']);
  await apt('apt-get', ['install', '-y', '-qq', 'chromium']);
  return which('chromium');
}
