/** This browser's contribution to the randomness of a game's dice. */

import { recall, remember } from "../page/storage";
import type { Contribute, Contributed, Proof, State } from "../protocol/generated";
import type { Link } from "../protocol/link";
import { type Contribution, noteVisit, randomHex, visits, visitTo } from "../table/visits";

type Kept = Contribution & { code: string; game: number };

// A saved file outlives its table, so contributions are kept for longer than visits are.
const MOST_KEPT = 500;
const kept = () => recall<Kept[]>("shares", []);

/** This browser's contribution to a record, known by its seal or by itself. */
export function contributionIn(proof: Proof | undefined): Kept | undefined {
  const visited = visits().flatMap(({ code, pledges }) =>
    Object.entries(pledges).map(([game, mine]) => ({ ...mine, code, game: Number(game) })),
  );
  const given = [proof?.contributions].flat();
  return [...kept(), ...visited].find(
    ({ commitment, contribution }) =>
      commitment === proof?.commitment || given.includes(contribution),
  );
}

function note(code: string, game: number, mine: Contribution): void {
  noteVisit(code, { pledges: { ...visitTo(code).pledges, [game]: mine } });
}

/** The contribution that is still owed for the next game, if any. */
export function contributionFor({ code, commitment, game }: State): Contribute | null {
  if (!commitment) return null;
  let mine = visitTo(code).pledges[game + 1];
  if (mine?.commitment !== commitment) {
    mine = { commitment, contribution: randomHex(16), confirmed: false };
    note(code, game + 1, mine);
  }
  return mine.confirmed
    ? null
    : { type: "contribute", commitment, contribution: mine.contribution };
}

const offered = new WeakMap<Link, string>();

/** Sends what is owed, once on each connection. */
export function contribute(link: Link, state: State): void {
  if (!link.up.value) offered.delete(link);
  const owed = state.commitment !== offered.get(link) && contributionFor(state);
  if (owed && link.send(owed)) offered.set(link, owed.commitment);
}

export function confirmContribution(code: string, { contribution }: Contributed): void {
  for (const [game, mine] of Object.entries(visitTo(code).pledges)) {
    if (mine.contribution !== contribution) continue;
    note(code, Number(game), { ...mine, confirmed: true });
    const entry = { ...mine, confirmed: true, code, game: Number(game) };
    remember("shares", [entry, ...kept()].slice(0, MOST_KEPT));
  }
}
