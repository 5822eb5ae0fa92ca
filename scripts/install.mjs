// Plain JavaScript with no dependencies: on a fresh clone, this is what installs the rest.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
if (!installed || installed.mtimeMs < statSync('package-lock.json').mtimeMs) {
  console.log('Installing dependencies.');
  execSync('npm ci --include=dev', { stdio: 'inherit' });
}
