import { Chart, LEFT, ticks } from "../art/chart";
import { colourOf } from "../art/livery";
import { percentText, t } from "../words";
import { costliestOf } from "./decisions";
import type { ReviewProps } from "./props";

const [RIGHT, TOP, BOTTOM] = [312, 10, 116];
const MARKS = 3;

/** A player's chance of winning before each round, and at the end. */
export function Chances({ review, at, person, seat }: ReviewProps & { seat: number }) {
  const costliest = costliestOf(review, seat).slice(0, MARKS);
  const { rounds, winner } = review;
  const played = rounds.filter(({ cups }) => cups[seat]?.length);
  if (!played.length) return null;
  const x = (when: number) => LEFT + ((RIGHT - LEFT) * when) / played.length;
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
    <Chart
      caption={`${t("mine.chart", { who: person(seat) })}. ${t(`advice.${source}`)}`}
      spoken={spoken}
      height={134}
      right={RIGHT}
      levels={[0, top / 2, top].map((level) => [y(level), percent(level)])}
      steps={ticks(1, played.length, 6).map((number) => [x(number - 0.5), number])}
    >
      <polyline points={points.join(" ")} stroke={colourOf(at(seat).id)} />
      {costliest
        .map(({ judged: { when } }, nth) => (
          <g key={when} class="fault" transform={`translate(${x(when)} ${y(between(when))})`}>
            <circle r="7.5" />
            <text y="3.5">{nth + 1}</text>
          </g>
        ))
        .reverse()}
    </Chart>
  );
}
