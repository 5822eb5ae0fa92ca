import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import {
  downloadAndUnzipVSCode,
  resolveCliPathFromVSCodeExecutablePath,
  runTests,
} from '@vscode/test-electron';
import { execa } from 'execa';
import { _electron } from 'playwright-core';
import which from 'which';
import { launchArguments, profileArguments, type Editor, type Launch } from './editor';

/** The application itself: the `code` on PATH is a script that hands over to it and returns. */
function installedExecutable(): string | undefined {
  const script = which.sync('code', { nothrow: true });
  const scriptFolder = script
    ? path.dirname(realpathSync(script))
    : '/Applications/Visual Studio Code.app/Contents/Resources/app/bin';
  return ['../code', '../Code.exe', '../../../MacOS/Code', '../../../MacOS/Electron']
    .map((relative) => path.resolve(scriptFolder, relative))
    .find(existsSync);
}

export async function desktop(): Promise<Editor> {
  const executable = installedExecutable() ?? (await downloadAndUnzipVSCode());
  const cli = resolveCliPathFromVSCodeExecutablePath(executable);
  // Electron refuses to run as root inside its sandbox.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const windowArguments = (launch: Launch): string[] => [
    ...launchArguments(launch),
    ...asRoot,
    '--skip-welcome',
    '--skip-release-notes',
    '--disable-updates',
    launch.folder,
  ];
  return {
    kind: 'desktop',
    async install(profile, vsix) {
      await execa(cli, [...profileArguments(profile), ...asRoot, '--install-extension', vsix, '--force']);
    },
    async present(launch, file) {
      await execa(cli, [...windowArguments(launch), file], { stdio: 'inherit' });
    },
    async drive(launch) {
      const application = await _electron.launch({
        executablePath: executable,
        args: windowArguments(launch),
      });
      return { page: await application.firstWindow(), close: () => application.close() };
    },
    async runSuite(launch, extension, suite) {
      await runTests({
        vscodeExecutablePath: executable,
        extensionDevelopmentPath: extension,
        extensionTestsPath: suite,
        launchArgs: windowArguments(launch),
      });
    },
  };
}
