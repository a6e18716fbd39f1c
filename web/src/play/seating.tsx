import { Avatar } from "../art/avatar";
import { Die } from "../art/die";
import type { State } from "../protocol/generated";
import { labelAt, personAt, playerAt } from "../protocol/reading";
import { t } from "../words";
import "./seating.css";

const SHOWN = 12;

export function seatingText(state: State): string {
  const people = state.players.filter(({ bot }) => !bot).length;
  if (state.you === null || people < 2) return t("claim.opens", { who: personAt(state, 0) });
  // Play goes clockwise, so everyone sits to the left of the seat before theirs.
  const before = state.seats
    .map((_, seat) => playerAt(state, seat))
    .filter(({ id, bot }) => !bot || id === state.me);
  const neighbour = before.at(before.findIndex(({ id }) => id === state.me) - 1);
  return t("seating.left", { name: neighbour?.name ?? "" });
}

export function Seating({ state }: { state: State }) {
  const from = Math.max(0, Math.min((state.you ?? 0) - SHOWN / 2, state.seats.length - SHOWN));
  return (
    <div class="seating">
      <h2>{t("seating")}</h2>
      <ol class="lines" data-many={state.seats.length > 5}>
        {state.seats.slice(from, from + SHOWN).map((id, place) => (
          <li key={id} style={{ "--place": place }}>
            <Avatar player={playerAt(state, from + place)} />
            <span class="name">{labelAt(state, from + place)}</span>
            {state.seating
              .flat()
              .filter(([thrower]) => thrower === id)
              .slice(0, 3)
              .map(([, face], nth) => (
                <Die key={nth} face={face} spoken />
              ))}
          </li>
        ))}
      </ol>
      <p>{seatingText(state)}</p>
    </div>
  );
}
