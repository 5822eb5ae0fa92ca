import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { WordedCase } from '../../protocol/check';
import { range } from '../../queens/position';
import { format } from '../ui/formats';

interface Props {
  readonly cases: readonly WordedCase[];
  readonly sizes: readonly number[];
  readonly limitMs: number;
}

const [WIDTH, HEIGHT] = [330, 180];
const [LEFT, RIGHT, TOP, BOTTOM] = [56, WIDTH - 10, 16, HEIGHT - 20];
const TICKS_MS = [1, 10, 100, 1000, 10_000, 120_000, 1_200_000, 10_800_000];

/** Time grows about sixfold with each N, so on a logarithmic scale a search is a straight line. */
export function TimePlot({ cases, sizes, limitMs }: Props): VNode {
  const [first = 1, last = 1] = [sizes[0], sizes.at(-1)];
  const longestMs = Math.max(10, limitMs, ...cases.map(({ ms = 0 }) => ms));
  const x = (n: number): number => LEFT + ((RIGHT - LEFT) * (n - first + 0.5)) / (last - first + 1);
  const y = (ms = 1): number => BOTTOM - ((BOTTOM - TOP) * Math.log(Math.max(1, ms))) / Math.log(longestMs);
  const path = (points: readonly WordedCase[]): string =>
    points.map(({ n, ms }) => `${x(n)},${y(ms)}`).join(' ');
  const measured = cases.filter(({ estimated }) => !estimated);
  const title = l10n.t('Time against N, on a logarithmic scale');
  return (
    <figure class="time-plot">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
        {TICKS_MS.filter((ms) => ms <= longestMs).map((ms) => (
          <g key={ms}>
            <line class="grid" x1={LEFT} x2={RIGHT} y1={y(ms)} y2={y(ms)} />
            <text x={LEFT - 6} y={y(ms) + 4} text-anchor="end">
              {format.duration(ms)}
            </text>
          </g>
        ))}
        {range(last - first + 1).map((step) => (
          <text key={step} x={x(first + step)} y={HEIGHT - 4} text-anchor="middle">
            {step % Math.ceil((last - first + 1) / 14) === 0 && first + step}
          </text>
        ))}
        <line class="limit" x1={LEFT} x2={RIGHT} y1={y(limitMs)} y2={y(limitMs)} />
        <text x={LEFT + 2} y={y(limitMs) - 5}>
          {l10n.t('Limit: {0}', format.duration(limitMs))}
        </text>
        <polyline points={path(measured)} />
        <polyline class="estimated" points={path(cases.slice(measured.length - 1))} />
        {cases.map(({ n, ms = 0, estimated }) => (
          <circle key={n} class={estimated ? 'estimated' : undefined} cx={x(n)} cy={y(ms)} r="3">
            <title>{`N = ${n}: ${format.duration(ms)}`}</title>
          </circle>
        ))}
      </svg>
      <figcaption class="muted">{title}</figcaption>
    </figure>
  );
}
