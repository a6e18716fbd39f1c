/** This browser's share of the randomness in a game's dice. */

import type { Contribute, Contributed, State } from "../protocol/generated";
import { noteVisit, type Pledge, visitTo } from "../table/visits";

function note(code: string, game: number, pledge: Pledge): void {
  noteVisit(code, { pledges: { ...visitTo(code).pledges, [game]: pledge } });
}

/** The contribution that is still owed for the next game, if any. */
export function contributionFor({ code, commitment, game }: State): Contribute | null {
  if (!commitment) return null;
  let pledge = visitTo(code).pledges[game + 1];
  if (pledge?.commitment !== commitment) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    const contribution = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    pledge = { commitment, contribution, confirmed: false };
    note(code, game + 1, pledge);
  }
  return pledge.confirmed
    ? null
    : { type: "contribute", commitment, contribution: pledge.contribution };
}

export function confirmContribution(code: string, { contribution }: Contributed): void {
  for (const [game, pledge] of Object.entries(visitTo(code).pledges)) {
    if (pledge.contribution === contribution)
      note(code, Number(game), { ...pledge, confirmed: true });
  }
}
