import { colourOf } from "../art/livery";
import { type Person, percentText, t } from "../words";
import { BOTTOM, LEFT, RIGHT, RoundNumbers, TOP } from "./chart";
import type { Judged } from "./decisions";
import type { ReviewProps } from "./props";

// Room for "100%".
const START = LEFT + 14;

interface Props extends ReviewProps {
  seat: number;
  who: Person;
  /** These get numbered marks. */
  costliest: Judged[];
}

/** A player's chance of winning before each round, and at the end. */
export function Chances({ review, at, seat, who, costliest }: Props) {
  const { rounds, winner } = review;
  const played = rounds.filter(({ cups }) => cups[seat]?.length);
  const x = (when: number) => START + ((RIGHT - START) * when) / played.length;
  const chances = played.map((round) => round.chances[seat] ?? 0);
  const ending = winner === seat ? [100] : played.at(-1)?.dice[seat] ? [] : [0];
  const line = [...chances, ...ending];
  const top = [20, 50].find((level) => Math.max(...line) <= level) ?? 100;
  const y = (percent: number) => BOTTOM - ((BOTTOM - TOP) * percent) / top;
  const between = (when: number) => {
    const [from = 0, to = from] = line.slice(Math.floor(when));
    return from + (to - from) * (when % 1);
  };
  const points = line.map((chance, round) => `${x(round)},${y(chance)}`);
  const percent = (whole = 0) => percentText(whole / 100);
  const spoken = t("mine.chart.spoken", {
    first: percent(chances[0]),
    last: percent(chances.at(-1)),
    low: percent(Math.min(...chances)),
    high: percent(Math.max(...chances)),
  });
  const estimates = played.filter(({ solved }) => !solved).length;
  const source = estimates === played.length ? "estimate" : estimates ? "mixed" : "solution";
  return (
    <figure class="chart chances">
      <svg viewBox="0 0 320 134" role="img" aria-label={spoken}>
        {[0, top / 2, top].map((level) => (
          <g key={level}>
            <path d={`M${START} ${y(level)}H${RIGHT}`} />
            <text x={START / 2 - 2} y={y(level) + 3.5}>
              {percent(level)}
            </text>
          </g>
        ))}
        <RoundNumbers rounds={played.length} x={x} />
        <path class="line" d={`M${points.join(" ")}`} style={{ stroke: colourOf(at(seat).id) }} />
        {costliest
          .map(({ when }, nth) => (
            <g key={when} class="mark" transform={`translate(${x(when)} ${y(between(when))})`}>
              <circle r="7.5" />
              <text y="3.5">{nth + 1}</text>
            </g>
          ))
          .reverse()}
      </svg>
      <figcaption>
        <small>
          {t("mine.chart", { who })}. {t(`advice.${source}`)}
        </small>
      </figcaption>
    </figure>
  );
}
