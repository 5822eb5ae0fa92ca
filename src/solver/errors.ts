export type Problem =
  | { readonly code: 'needs-memory'; readonly needed: number; readonly available: number }
  | { readonly code: 'no-address-space' }
  | { readonly code: 'worker-failed'; readonly detail: string };

/** A failure that a person should read about. The editor words the problem in their language. */
export class SolverError extends Error {
  override readonly name = 'SolverError';

  constructor(readonly problem: Problem) {
    super(inEnglish(problem));
  }
}

function inEnglish(problem: Problem): string {
  switch (problem.code) {
    case 'needs-memory':
      return `This count would need ${problem.needed} bytes of memory, and ${problem.available} are available.`;
    case 'no-address-space':
      return 'WebAssembly could not reserve its address space. Is "ulimit -v" set?';
    case 'worker-failed':
      return `A solver worker failed: ${problem.detail}`;
  }
}
