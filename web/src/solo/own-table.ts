/** The one table at which this browser plays alone, so that its standings carry on. */

import { toast } from "../controls/toasts";
import { codeOf, Refusal, tableSummary } from "../protocol/api";
import type { Command, Configure, State } from "../protocol/generated";
import { Link } from "../protocol/link";
import { company, people, playerById } from "../protocol/reading";
import { dropToken, forget, noteVisit, soloVisit } from "../table/visits";
import { errorText } from "../words";
import { type Character, characterOf } from "./characters";

export interface SoloChoice {
  cast: Character[];
  level: string;
  settings: Omit<Configure, "type">;
}

/** A game that is already lost is played out, so that it counts. */
export const ending = (state: State): Command => ({ type: state.can_skip ? "skip" : "stop" });

/** What takes the table from `state` towards the chosen game. It can be asked again at any point. */
export function towards({ cast, level, settings }: SoloChoice, state: State): Command[] {
  if (state.phase === "playing") return [ending(state)];
  const missing = [...cast];
  const removals: Command[] = [];
  for (const { id, name, bot } of company(state)) {
    const place = bot === level ? missing.indexOf(characterOf(name)) : -1;
    if (place >= 0) missing.splice(place, 1);
    else if (bot) removals.push({ type: "remove", player: id });
  }
  return [
    ...removals,
    ...missing.map((character): Command => ({ type: "add_bot", level, character })),
    { type: "configure", ...settings },
    { type: "start" },
  ];
}

/** Connects for one state, in which the player has `name` if the table allows it. Null if the
 * seat is gone. */
function callIn(code: string, token: string, name: string): Promise<State | null> {
  return new Promise((resolve, reject) => {
    new Link(code, token, {
      hear(link, reply) {
        const state = link.state.value;
        if (!state) return;
        if (reply.type === "error") toast(errorText(reply.code));
        if (
          !link.up.value &&
          name &&
          people(state).length === 1 &&
          name !== playerById(state, state.me).name
        ) {
          link.send({ type: "rename", name });
          // Commands are answered in order, so the pong comes last.
          link.send({ type: "ping" });
        } else if (!link.up.value || reply.type === "pong") {
          link.close();
          resolve(state);
        }
      },
      lost: () => resolve(null),
      dropped(link) {
        link.close();
        reject(new Refusal("offline"));
      },
    });
  });
}

/** Null if there is none, it is gone, or friends have joined it. Throws a `Refusal`. */
export async function soloTable(name: string): Promise<State | null> {
  const { code, tokens: [token] = [] } = soloVisit() ?? {};
  if (!code || !token) return null;
  try {
    // A browser is not told why a socket was refused.
    await tableSummary(code);
  } catch (error) {
    if (!["no_such_table", "damaged_table"].includes(codeOf(error))) throw error;
    forget(code);
    return null;
  }
  const state = await callIn(code, token, name);
  if (!state) dropToken(code, token);
  else if (people(state).length > 1) noteVisit(code, { group: true });
  else {
    noteVisit(code, { name: playerById(state, state.me).name });
    return state;
  }
  return null;
}
