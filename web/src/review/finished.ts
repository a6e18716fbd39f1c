/** The reader's latest games. A review is slow, so one is made only when a page needs it. */

import { recallList, remember } from "../page/storage";
import type { State } from "../protocol/generated";

const MOST = 10;

export interface Finished {
  code: string;
  game: number;
  /** The reader's id at that table. */
  player: number;
  /** In Unix milliseconds. */
  when: number;
  counted?: boolean;
}

/** Oldest first. */
export const finished = () => recallList<Finished>("finished", (each) => each?.when > 0);

export const finishedAs = (code?: string, game?: number) =>
  finished().find((each) => each.code === code && each.game === game);

export function noteFinished({ code, game, seats, you, guided, helped }: State): void {
  const player = you === null ? undefined : seats[you];
  if (player === undefined || guided || helped || finishedAs(code, game)) return;
  remember("finished", [...finished(), { code, game, player, when: Date.now() }].slice(-MOST));
}

export function noteCounted({ code, game }: Finished): void {
  const marked = (each: Finished) =>
    each.code === code && each.game === game ? { ...each, counted: true } : each;
  remember("finished", finished().map(marked));
}
