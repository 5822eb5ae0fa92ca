// Outlives the extension host. However the host ends, even killed, its pipe closes; this then kills the
// programs that were running and removes the private folder.
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { killTree } from './processTree';

const [folder] = process.argv.slice(2);
let running: number[] = [];

createInterface({ input: process.stdin })
  .on('line', (line) => (running = JSON.parse(line) as number[]))
  .on('close', () => {
    running.forEach(killTree);
    if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });
