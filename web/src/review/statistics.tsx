import { Avatar } from "../art/avatar";
import { t } from "../words";
import type { ReviewProps } from "./props";
import "./statistics.css";

export function Statistics({ review, at, by }: ReviewProps) {
  const standIns = by.flat().filter(Boolean).length;
  const parries = review.calls.includes("parry");
  const ranked = review.players
    .map((player, seat) => ({ ...player, seat }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <section class="panel stack">
      <h2>{t("over.review")}</h2>
      <table class="statistics">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t("players")}</span>
            </th>
            <th scope="col">{t("stat.accuracy")}</th>
            <th scope="col">{t("stat.bluffs")}</th>
            <th scope="col">{t("stat.doubts")}</th>
            {parries && <th scope="col">{t("stat.parries")}</th>}
            <th scope="col">{t("stat.luck")}</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map((player) => (
            <tr key={player.seat}>
              <th scope="row">
                <span>
                  <Avatar player={at(player.seat)} />
                  <span class="name">{player.name}</span>
                </span>
              </th>
              <td>
                <b>{player.accuracy ?? "–"}</b>
              </td>
              <td>
                <b>{player.bluffs_unpunished}</b>/{player.bluffs}
              </td>
              <td>
                <b>{player.doubts_right}</b>/{player.doubts}
              </td>
              {parries && (
                <td>
                  <b>{player.parry_dice}</b>
                </td>
              )}
              <td>
                <b>{player.luck}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {t("stat.note")} {standIns > 0 && t("stat.standIns", { n: standIns })}
      </small>
    </section>
  );
}
