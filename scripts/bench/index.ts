// Usage: npm run bench [-- --sizes 16,17 --runs 3 --command "name=program {n}" | --long 20]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { main } from '../main';
import { benchChecker } from './checker';
import { benchCounting } from './counting';
import { benchLongCount } from './longCount';
import { benchPractice } from './practice';
import { benchWaiting } from './waiting';

main(async () => {
  const { values } = parseArgs({
    options: {
      sizes: { type: 'string', default: '14,16,17,18,19' },
      runs: { type: 'string', default: '3' },
      command: { type: 'string', multiple: true, default: [] },
      long: { type: 'string' },
    },
  });
  console.log(
    `${cpus()[0]?.model ?? 'Unknown processor'}, ${cpus().length} cores, Node ${process.version}\n`,
  );
  if (values.long) return benchLongCount(Number(values.long));
  await benchCounting({
    sizes: values.sizes.split(',').map(Number),
    runs: Number(values.runs),
    commands: values.command,
  });
  await benchWaiting();
  await benchPractice();
  await benchChecker();
});
