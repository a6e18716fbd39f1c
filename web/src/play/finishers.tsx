import { useLayoutEffect, useRef } from "preact/hooks";
import { Avatar } from "../art/avatar";
import type { Player, Result, State } from "../protocol/generated";
import { company, playerAt } from "../protocol/reading";
import { Change, Rank } from "../standings/marks";
import type { TableProps } from "../table/props";
import { Reaction } from "../table/reactions";
import { t } from "../words";
import "./finishers.css";

interface Finisher {
  player: Player;
  seat: number | null;
  place: number | null;
}

/** By place, after those who were still in a stopped game, and before those who have come since. */
export function finishers(state: State): Finisher[] {
  const played = state.seats
    .map((_, seat) => ({ player: playerAt(state, seat), seat, place: state.places[seat] ?? null }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const waiting = company(state).filter(
    ({ id, bot, present }) => (bot || present) && !state.seats.includes(id),
  );
  return [...played, ...waiting.map((player) => ({ player, seat: null, place: null }))];
}

function Rating({ seat, result }: { seat: number | null; result?: Result }) {
  if (seat === null) return <small>{t("over.next")}</small>;
  const placing = result?.places.find((each) => each.seat === seat);
  if (!placing) return null;
  if (placing.rating === null) return <small>{t("over.uncounted.standIn")}</small>;
  return (
    <>
      <span class="unseen">{t("standings.rating")} </span>
      {placing.rating} <Change by={placing.rating_change ?? 0} />
    </>
  );
}

/** The rows have their size before `result` arrives, and stand without it. */
export function Finishers({ table, state, result }: TableProps & { result?: Result }) {
  const rows = finishers(state);
  const list = useRef<HTMLOListElement>(null);
  // A long list opens at the reader's own place.
  useLayoutEffect(() => {
    const mine = list.current?.querySelector("[data-mine=true]")?.getBoundingClientRect();
    const seen = list.current?.getBoundingClientRect();
    if (mine && seen) list.current?.scrollTo(0, mine.bottom - seen.bottom);
  }, []);
  return (
    <ol
      ref={list}
      class="lines score"
      data-many={rows.length > 4}
      data-crowd={rows.length > 8}
      aria-label={t("over.places")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
      tabIndex={0}
    >
      {rows.map(({ player, seat, place }) => (
        <li key={`${player.id} ${seat}`} data-mine={player.id === state.me}>
          <Rank place={place} />
          <Avatar player={player} />
          <Reaction table={table} player={player.id} />
          <span class="name">
            {player.name}
            {player.stand_in === "left" && <small class="moved-by"> {t("score.left")}</small>}
          </span>
          <b>
            <Rating seat={seat} result={result} />
          </b>
        </li>
      ))}
    </ol>
  );
}
