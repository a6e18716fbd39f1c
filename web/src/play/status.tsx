import type { State } from "../protocol/generated";
import { countdown, personAt, playerAt, playerById } from "../protocol/reading";
import { Seconds } from "../table/seconds";
import { t } from "../words";
import { actor } from "./actor";
import "./status.css";

export function statusText(state: State): string {
  if (state.paused) return t(playerById(state, state.host).present ? "paused" : "paused.hostAway");
  if (state.turn === null || countdown(state, "seating")) return "";
  const player = playerAt(state, state.turn);
  const who = personAt(state, state.turn);
  if (player.bot) return t("status.thinking", { name: player.name });
  if (player.stand_in) return t("status.thinking", { name: actor(who, "stand_in") });
  return t(player.present ? "status.turn" : "status.absent", { who });
}

/** Who is awaited, and for how much longer. */
export function Status({ state }: { state: State }) {
  const wait = state.paused ? undefined : countdown(state, "absent", "clock");
  return (
    <p class="centred status">
      <span class="two-lines">{statusText(state)}</span>
      {wait && <Seconds of={wait} />}
    </p>
  );
}
