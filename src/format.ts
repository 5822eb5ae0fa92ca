// Shared by the extension host and the page. Intl words the units, so they need no translation.

const UNITS = [
  ['year', 365.25 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

export interface Formats {
  readonly number: (value: number | bigint) => string;
  /** "12K", where the whole number would not fit. */
  readonly compact: (value: number | bigint) => string;
  /** "3 ms", "1.5 sec", "12 min": for measured times. */
  readonly duration: (ms: number) => string;
  /** "3 minutes": for estimates. */
  readonly roughDuration: (ms: number) => string;
  readonly bytes: (bytes: number) => string;
}

export function formatsFor(locale: string): Formats {
  const inUnit = (value: number, unit: string, options: Intl.NumberFormatOptions): string =>
    value.toLocaleString(locale, { style: 'unit', unit, ...options });
  const unitOf = (ms: number): readonly [string, number] | undefined =>
    UNITS.find(([, size]) => ms >= (size > 1000 ? 2 * size : size));
  return {
    number: (value) => value.toLocaleString(locale),
    compact: (value) => value.toLocaleString(locale, { notation: 'compact' }),
    duration(ms) {
      const [unit, size] = unitOf(ms) ?? ['millisecond', 1];
      return inUnit(ms / size, unit, { maximumFractionDigits: ms / size < 10 ? 1 : 0 });
    },
    roughDuration(ms) {
      const [unit, size] = unitOf(ms) ?? ['second', 1000];
      return inUnit(Math.max(1, Math.round(ms / size)), unit, {
        unitDisplay: 'long',
        maximumSignificantDigits: 2,
      });
    },
    bytes(bytes) {
      const units = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte', 'petabyte'];
      const power = Math.min(units.length, Math.max(1, Math.floor(Math.log10(bytes) / 3)));
      return inUnit(bytes / 1000 ** power, units[power - 1] ?? 'byte', { maximumSignificantDigits: 3 });
    },
  };
}
