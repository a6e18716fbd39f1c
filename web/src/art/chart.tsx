import type { ComponentChildren } from "preact";
import "./chart.css";

export const LEFT = 34;

/** At most `most` round numbers from `low` to `high`. */
export function ticks(low: number, high: number, most = 4): number[] {
  const sizes = [1, 10, 100, 1000, 10_000].flatMap((ten) => [ten, 2 * ten, 5 * ten]);
  const gap = sizes.find((size) => (high - low) / size < most) ?? high - low;
  const first = Math.ceil(low / gap);
  return Array.from({ length: Math.floor(high / gap) - first + 1 }, (_, n) => (first + n) * gap);
}

type Tick = [at: number, label: string | number];

interface Props {
  caption: string;
  /** What it shows, for screen readers. */
  spoken: string;
  /** Of a width of 320. */
  height: number;
  right: number;
  levels: Tick[];
  steps: Tick[];
  children: ComponentChildren;
}

/** The frame of a line chart. */
export function Chart({ caption, spoken, height, right, levels, steps, children }: Props) {
  return (
    <figure class="chart">
      <figcaption>
        <small>{caption}</small>
      </figcaption>
      <svg viewBox={`0 0 320 ${height}`} role="img" aria-label={spoken}>
        {levels.map(([y, label]) => (
          <g key={label} class="axes" text-anchor="end">
            <path d={`M${LEFT} ${y}H${right}`} />
            <text x={LEFT - 4} y={y + 3.5}>
              {label}
            </text>
          </g>
        ))}
        <g class="axes" text-anchor="middle">
          {steps.map(([x, label]) => (
            <text key={label} x={x} y={height - 2}>
              {label}
            </text>
          ))}
        </g>
        {children}
      </svg>
    </figure>
  );
}
