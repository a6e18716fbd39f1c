/** One player's way through a reviewed game. */

import type { Advice, MoveReview, Review } from "../protocol/generated";
import { language } from "../words";

export interface Judged {
  round: number;
  move: number;
  /** In rounds from the start, so 2.5 is half way through the third. */
  when: number;
  played: MoveReview;
  advice: Advice;
}

export interface Reader {
  /** At the table where the game was played. */
  id?: number;
  name: string;
}

export function judgedMoves({ rounds }: Review, seat: number): Judged[] {
  return rounds.flatMap(({ moves }, round) =>
    moves.flatMap((played, move) => {
      const { advice } = played;
      const when = round + move / moves.length;
      return advice && played.judged && played.seat === seat
        ? [{ round: round + 1, move: move + 1, when, played, advice }]
        : [];
    }),
  );
}

/** The seats of the people on this device. `colour` is a player's id at the table; a record that
 * lacks it has only names to go by. */
export function ownSeats({ players }: Review, own: Reader[]): number[] {
  return players.flatMap(({ colour, name, bot }, seat) =>
    own.some((me) =>
      colour === null || me.id === undefined ? !bot && me.name === name : me.id === colour,
    )
      ? [seat]
      : [],
  );
}

/** For a reader who did not play: the person who did best, or failing that the bot. */
export function seatOfNote({ players }: Review): number {
  const ranked = players
    .map(({ bot, place }, seat) => ({ bot: Number(Boolean(bot)), place: place ?? 0, seat }))
    .sort((a, b) => a.bot - b.bot || a.place - b.place);
  return ranked[0]?.seat ?? 0;
}

/** Tenths matter only in a small loss. */
export function points(loss: number) {
  const n = loss < 10 ? Math.max(0.1, Math.round(loss * 10) / 10) : Math.round(loss);
  return { n, points: `${loss < 0.1 ? "<" : ""}${n.toLocaleString(language.value)}` };
}

/** Whether the advice's reason speaks for the better move, and not for the one made. */
export const fellShort = ({ verdict, loss }: Advice) =>
  verdict === "risky" || verdict === "mistake" || loss > 1;
