import { Avatar } from "../art/avatar";
import { Icon } from "../art/icon";
import { lookUp, percentText, t } from "../words";
import { Details, placeText } from "./details";
import type { Line, Period, Span } from "./lines";
import { Change, Rank, signed } from "./marks";
import "./ranking.css";

const unbroken = (text: string) => text.replace(/ /g, "\u00a0");

/** Its large figure is the one that the period is ranked by. */
export function Ranked({ line, span }: { line: Line; span: Span }) {
  const { rank, games, wins, rating, bot } = line;
  const played = t("standings.played", { n: games });
  const notes =
    span === "evening"
      ? [played, t("standings.placed", { place: placeText(line) })]
      : [t("wins", { n: wins }), played];
  return (
    <>
      <Rank place={rank} />
      <span class="head">
        {rank === 1 && <Icon name="crown" look="crown" />}
        <Avatar player={line.face} />
      </span>
      <span class="grow who" data-span={span}>
        <span class="name">
          {line.name} {bot && <i>{lookUp(`level.${bot}`, bot)}</i>}
        </span>
        <small>{games ? notes.map(unbroken).join(" · ") : t("standings.onlyCalls")}</small>
      </span>
      {games > 0 && (
        <span class="merit">
          <b>{span === "evening" ? t("wins", { n: wins }) : rating}</b>
          {span === "evening" && (
            <small>
              {rating} <Change by={line.rating_change} />
            </small>
          )}
        </span>
      )}
    </>
  );
}

interface Props {
  lines: Line[];
  shown: Line[];
  span: Span;
  chosen: number | null;
  onChoose: (line: number | null) => void;
}

export function Ranking({ lines, shown, span, chosen, onChoose }: Props) {
  return (
    <ol class="ruled ranking" data-quick>
      {shown.map((each) => (
        <li key={each.line} data-mine={each.mine}>
          <button
            type="button"
            class="line ranked"
            aria-expanded={each.line === chosen}
            onClick={() => onChoose(each.line === chosen ? null : each.line)}
          >
            <Ranked line={each} span={span} />
            <Icon name="right" />
          </button>
          {each.line === chosen && <Details of={each} lines={lines} />}
        </li>
      ))}
    </ol>
  );
}

function Honour({ title, to, why }: { title: string; to: Line; why: string }) {
  return (
    <li>
      <Avatar player={to.face} />
      <span>
        <b>{title}</b>
        <span class="name">{to.name}</span>
        <small>{why}</small>
      </span>
    </li>
  );
}

export function Honours({ period, lines }: { period: Period; lines: Line[] }) {
  const nose = lines.find(({ line }) => line === period.best_nose);
  const bluffer = lines.find(({ line }) => line === period.boldest_bluffer);
  if (!nose && !bluffer) return null;
  return (
    <ul class="honours">
      {nose && (
        <Honour
          title={t("standings.bestNose")}
          to={nose}
          why={`${signed(nose.nose)} · ${t("standings.spotted", { n: nose.lies_spotted })}`}
        />
      )}
      {bluffer && (
        <Honour
          title={t("standings.boldest")}
          to={bluffer}
          why={t("standings.bluffed", { percent: percentText(bluffer.bluffs / bluffer.claims) })}
        />
      )}
    </ul>
  );
}
