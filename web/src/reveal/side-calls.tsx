/** Who read the lifted claim right. */

import { Avatar } from "../art/avatar";
import type { State } from "../protocol/generated";
import { personById, playerById } from "../protocol/reading";
import { t } from "../words";
import { reached, type Showing } from "./stage";
import "./side-calls.css";

type SideCalls = State["reads"];

/** The side calls on show: none before the verdict, which they would give away. */
export const sideCallsShown = (showing: Showing | null): SideCalls =>
  showing && reached(showing, "verdict") ? showing.sideCalls : [];

export const rightOnes = (sideCalls: SideCalls) => sideCalls.filter(({ right }) => right);

export function sideCallsText(state: State, sideCalls: SideCalls): string {
  const [first, second] = sideCalls;
  if (!first) return "";
  if (second) return t("sideCall.some", { n: rightOnes(sideCalls).length, all: sideCalls.length });
  const who = personById(state, first.player);
  return t(first.right ? "sideCall.right" : "sideCall.wrong", { who });
}

interface Props {
  state: State;
  sideCalls: SideCalls;
  most: number;
}

export function SideCallResults({ state, sideCalls, most }: Props) {
  const right = rightOnes(sideCalls)
    .map(({ player }) => playerById(state, player))
    .sort((a, b) => Number(b.id === state.me) - Number(a.id === state.me));
  return (
    <>
      <p data-right={right.length > 0}>{sideCallsText(state, sideCalls)}</p>
      <ul class="lines" data-size={right.length > 12 ? "many" : right.length > 4 ? "some" : "few"}>
        {right.slice(0, most).map((player, place) => (
          <li key={player.id} style={{ "--place": place }}>
            <Avatar player={player} />
            <span class="name">{player.id === state.me ? t("seat.you") : player.name}</span>
          </li>
        ))}
        {right.length > most && <li class="more">+{right.length - most}</li>}
      </ul>
    </>
  );
}
