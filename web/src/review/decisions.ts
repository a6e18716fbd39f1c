/** One player's way through a reviewed game. */

import type { Cast } from "../practice/table-state";
import type { Advice, MoveReview, Review } from "../protocol/generated";
import type { Face } from "../protocol/reading";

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

function judgedMoves({ rounds }: Review, seat: number): Judged[] {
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

/** A player's faulted moves, worst first, each with its position to try again. */
export function costliestOf(review: Review, seat: number) {
  const moves = judgedMoves(review, seat);
  return (review.players[seat]?.costliest ?? []).flatMap(({ round, move, puzzle }) => {
    const judged = moves.find((each) => each.round === round && each.move === move);
    return judged ? [{ judged, puzzle }] : [];
  });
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

export const castOf = ({ players }: Review, at: (seat: number) => Face): Cast => ({
  names: players.map((_, seat) => at(seat).name),
  liveries: players.map((_, seat) => at(seat).id),
  bots: players.map((_, seat) => at(seat).bot),
});

/** For a reader who did not play: the person who did best, or failing that the bot. */
export function seatOfNote({ players }: Review): number {
  const ranked = players
    .map(({ bot, place }, seat) => ({ bot: Number(Boolean(bot)), place: place ?? 0, seat }))
    .sort((a, b) => a.bot - b.bot || a.place - b.place);
  return ranked[0]?.seat ?? 0;
}

export const isFault = ({ verdict }: Advice) => verdict === "risky" || verdict === "mistake";
