import type { Program } from '../program';
import type { Finding } from '../report';
import type { Build } from '../run/build';
import { faultLine } from '../run/messages';

const RUN_MS = 1000;
/** Turning addresses into lines takes a sanitizer a while, once it has something to report. */
const REPORT_MS = 10_000;

const ENVIRONMENT = {
  ASAN_OPTIONS:
    'detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:hard_rss_limit_mb=2048',
};

const OVERRUN = /-buffer-(?:over|under)flow|index -?\d+ out of bounds|out-of-bounds index|out_of_range/;
const NO_RETURN = /reached the end of a value-returning function/;
const CRASH = /AddressSanitizer: (SEGV|FPE|stack-overflow|heap-use-after-free|attempting double-free)/;

export interface Fault {
  readonly n: number;
  readonly finding: Finding;
  readonly trace: string;
}

/**
 * Runs a sanitizer build at the largest size, and where that faults, finds the smallest size that does.
 * Only a recognised report counts: a sanitizer that cannot start on this system says nothing about the program.
 */
export async function findFault(
  build: Build,
  program: Program,
  sizes: readonly number[],
  crashedAt: number | undefined,
  signal: AbortSignal,
): Promise<Fault | undefined> {
  const runAt = async (n: number, timeLimitMs = RUN_MS): Promise<Fault | undefined> => {
    const input = program.shape.input([n]);
    const { stderr: trace, exceeded } = await build.run({
      input,
      timeLimitMs,
      signal,
      environment: ENVIRONMENT,
    });
    const [line, crash] = [faultLine(trace, program), CRASH.exec(trace)?.[1]];
    if (exceeded && timeLimitMs === RUN_MS && (OVERRUN.test(trace) || crash)) return runAt(n, REPORT_MS);
    if (OVERRUN.test(trace)) return { n, trace, finding: { code: 'out-of-bounds', n, line } };
    if (NO_RETURN.test(trace)) return { n, trace, finding: { code: 'missing-return', line } };
    return crash && line && n === crashedAt
      ? { n, trace, finding: { code: 'crash', n, detail: crash, line } }
      : undefined;
  };

  const largest = sizes.at(-1);
  const fault =
    (largest ? await runAt(largest) : undefined) ?? (crashedAt ? await runAt(crashedAt) : undefined);
  for (const n of sizes.filter((size) => size < (fault?.n ?? 0))) {
    const smaller = await runAt(n);
    if (smaller) return smaller;
  }
  return fault;
}
