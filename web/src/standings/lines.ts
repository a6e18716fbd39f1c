/** Ties the lines of the standings to the people at the table. */

import type { Player, Standing, Standings, State } from "../protocol/generated";
import type { Face } from "../protocol/reading";

export type Span = "evening" | "all";
export type Period = Omit<Standings, "evening" | "recent">;

export interface Line extends Standing {
  face: Face;
  mine: boolean;
  /** Shared by equals; null for someone who has only made side calls. */
  rank: number | null;
}

const same = (a: Omit<Face, "id">, b: Omit<Face, "id">) =>
  a.bot === b.bot && a.name.toLowerCase() === b.name.toLowerCase();

/** By line. Whoever is not at the table gets a livery that nobody there has. */
function facesOf(lines: Standing[], players: Player[]): Map<number, Face> {
  // A name that has left and come back is there twice, and the later one is in use.
  const latestFirst = [...players].sort((a, b) => b.id - a.id);
  let spare = latestFirst[0]?.id ?? -1;
  return new Map(
    [...lines]
      .sort((a, b) => a.line - b.line)
      .map(({ line, name, bot }) => {
        const id = latestFirst.find((player) => same(player, { name, bot }))?.id ?? ++spare;
        return [line, { id, name, bot }];
      }),
  );
}

export const periodOf = (standings: Standings, span: Span): Period =>
  (span === "evening" && standings.evening) || standings;

export function linesOf(standings: Standings, span: Span, state?: State | null): Line[] {
  const faces = facesOf(standings.players, state?.players ?? []);
  const { players } = periodOf(standings, span);
  const merit = (each: Standing) =>
    span === "evening" ? `${each.wins} ${each.average_place}` : each.rating;
  return players.map((each) => {
    const face = faces.get(each.line) ?? { ...each, id: each.line };
    const rank = players.findIndex((other) => merit(other) === merit(each)) + 1;
    return { ...each, face, mine: face.id === state?.me, rank: each.games ? rank : null };
  });
}

/** The first few, and of the rest the reader's own and the one that is asked for. */
export const leading = (lines: Line[], count: number, also?: number | null) =>
  lines.filter(({ mine, line }, index) => index < count || mine || line === also);
