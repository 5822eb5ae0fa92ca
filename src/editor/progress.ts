/** Longer work waits until the user has seen its forecast and agreed. */
export const ASK_ABOVE_MS = 60_000;

const INTERVAL_MS = 150;

/** Passes on a few progress reports a second, and none for work that ends before anyone could read one. */
export function throttled<Report>(report: (value: Report) => void): (value: Report) => void {
  let last = performance.now();
  return (value) => {
    if (performance.now() - last < INTERVAL_MS) return;
    last = performance.now();
    report(value);
  };
}
