import { Chart, LEFT, ticks } from "../art/chart";
import { colourOf, dashesOf } from "../art/livery";
import type { Standing } from "../protocol/generated";
import { t } from "../words";
import { shortened } from "../words/letters";
import type { Line } from "./lines";

/** From the rating that they brought to their first game of the period. */
export function ratingsOf({ history, rating, rating_change }: Standing): [number, number][] {
  const [first] = history;
  return first ? [[first[0] - 1, rating - rating_change], ...history] : [];
}

/** Moves rising heights at least `gap` apart, and none past `limit`. */
export function spread(heights: number[], gap: number, limit: number): number[] {
  let last = -Infinity;
  return heights.map((height, index) => {
    last = Math.min(Math.max(height, last + gap), limit - gap * (heights.length - 1 - index));
    return last;
  });
}

const [RIGHT, TOP] = [238, 8];
const LABELS = RIGHT + 14;

interface Props {
  lines: Line[];
  chosen?: number | null;
  /** Of a width of 320. */
  height: number;
}

/** Ratings game by game. Each line has its player's dashes, and ends at their name. */
export function Ratings({ lines, chosen, height }: Props) {
  const bottom = height - 17;
  const drawn = lines.filter(({ games }) => games).sort((a, b) => b.rating - a.rating);
  if (!drawn.length) return null;
  const points = drawn.flatMap(ratingsOf);
  const [games, ratings] = [points.map(([game]) => game), points.map(([, rating]) => rating)];
  const [first, last] = [Math.min(...games), Math.max(...games)];
  const [low, high] = [Math.min(...ratings) - 5, Math.max(...ratings) + 5];
  const x = (game: number) => LEFT + ((RIGHT - LEFT) * (game - first)) / (last - first);
  const y = (rating: number) => bottom - ((bottom - TOP) * (rating - low)) / (high - low);
  const ends = drawn.map(({ rating }) => y(rating));
  const labels = spread(ends, 13, bottom);
  const told = drawn.map(({ name, rating, rating_change }) =>
    t("standings.course", { name, from: rating - rating_change, to: rating }),
  );
  const singled = drawn.some(({ line }) => line === chosen);
  return (
    <Chart
      caption={t("standings.chart")}
      spoken={told.join(" ")}
      height={height}
      right={RIGHT}
      levels={ticks(low, high).map((rating) => [y(rating), rating])}
      steps={ticks(first + 1, last).map((game) => [x(game), game])}
    >
      {drawn.map((each, index) => {
        const colour = colourOf(each.face.id);
        const path = ratingsOf(each).map(([game, rating]) => `${x(game)},${y(rating)}`);
        const [end, label] = [x(each.history.at(-1)?.[0] ?? last), labels[index] ?? 0];
        const leader = `M${end} ${ends[index]}H${RIGHT}L${LABELS - 2} ${label}`;
        return (
          <g key={each.line} fill={colour}>
            <polyline
              points={path.join(" ")}
              stroke={colour}
              stroke-dasharray={dashesOf(each.face.id)}
              opacity={singled && each.line !== chosen ? 0.3 : 1}
            />
            <path d={leader} stroke={colour} opacity="0.45" />
            <circle cx={end} cy={ends[index]} r="3" />
            <text x={LABELS} y={label + 4} font-size="11.5" font-weight="700">
              {shortened(each.name, 10)}
            </text>
          </g>
        );
      })}
    </Chart>
  );
}
