/** Positions from the reader's own games, which come back until they are answered right. */

import { recallList, remember } from "../page/storage";
import type { Puzzle } from "../protocol/generated";
import type { Cast } from "./table-state";

/** Each is some tens of kilobytes. */
const MOST = 12;

export interface OwnMistake {
  id: string;
  theme: string | null;
  puzzle: Puzzle;
  cast: Cast;
}

const all = () =>
  recallList<OwnMistake>("ownMistakes", (each) =>
    [each?.puzzle?.situation?.legal, each?.puzzle?.answer?.moves, each?.cast?.names].every(
      Array.isArray,
    ),
  );

export function keepMistakes(latest: OwnMistake[]): void {
  remember("ownMistakes", [...latest, ...all()].slice(0, MOST));
}

/** Of `theme`, or of any. */
export const nextMistake = (theme: string | null) =>
  all().find((each) => theme === null || each.theme === theme);

export function noteRetry(mistake: OwnMistake, right: boolean): void {
  const others = all().filter(({ id }) => id !== mistake.id);
  remember("ownMistakes", right ? others : [...others, mistake]);
}
