import { Avatar } from "../art/avatar";
import { type Key, percentText, t, tenthsText } from "../words";
import type { Line } from "./lines";
import { signed } from "./marks";
import "./details.css";

export const placeText = ({ average_place }: Line) =>
  average_place === null ? "–" : tenthsText(average_place);

export function Figures({ figures }: { figures: [Key, string | number][] }) {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{t(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function HeadToHead({ of, lines }: { of: Line; lines: Line[] }) {
  const meetings = [...of.head_to_head].sort((a, b) => b.ahead + b.behind - a.ahead - a.behind);
  if (!meetings.length) return null;
  return (
    <>
      <small>{t("standings.meetings", { name: of.name })}</small>
      <ul class="meetings">
        {meetings.map(({ line, ahead, behind }) => {
          const other = lines.find((each) => each.line === line);
          return (
            other && (
              <li key={line}>
                <Avatar player={other.face} />
                <span class="name">{other.name}</span>
                <span class="tug" style={{ "--share": ahead / (ahead + behind) }} />
                <b>
                  {ahead} : {behind}
                </b>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}

/** All that is known of one player in a period. */
export function Details({ of, lines }: { of: Line; lines: Line[] }) {
  return (
    <div class="velvet details">
      <Figures
        figures={[
          ["standings.games", of.games],
          ["standings.wins", of.wins],
          ["standings.place", placeText(of)],
          ["standings.bestStreak", of.best_streak],
          ["standings.bluffs", of.claims ? percentText(of.bluffs / of.claims) : "–"],
          ["standings.nose", of.side_calls ? signed(of.nose) : "–"],
        ]}
      />
      <HeadToHead of={of} lines={lines} />
    </div>
  );
}
