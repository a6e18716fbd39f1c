/** The reader's games, kept in this browser, and the trend in them. */

import { recallList, remember } from "../page/storage";
import { type Habit, THEME_OF } from "../practice/chosen";
import { keepMistakes } from "../practice/own-mistakes";
import { codeOf, get, isPassing } from "../protocol/api";
import type { Review } from "../protocol/generated";
import { castOf, ownSeats } from "./decisions";
import { type Finished, finished, noteCounted } from "./finished";
import type { ReviewProps } from "./props";

const MOST_GAMES = 50;
const MISTAKES_A_GAME = 3;
/** The trend sets so many of the latest games against as many before them. */
const RECENT = 5;
/** A smaller change in the share of moves is noise. */
const CHANGE = 0.03;

interface Played {
  id: string;
  /** In Unix milliseconds. */
  when?: number;
  preset: string;
  accuracy: number;
  decisions: number;
  habits: Partial<Record<Habit, number>>;
}

/** Oldest first. */
export const history = () =>
  recallList<Played>(
    "reviewed",
    (each) => each?.accuracy >= 0 && each.decisions > 0 && each.habits,
  );

/** Counts a game once, if one seat in it was the reader's and the moves were their own. */
export function noteGame(
  { review, own, at }: Pick<ReviewProps, "review" | "own" | "at">,
  game?: Finished,
): void {
  if (game) noteCounted(game);
  const [seat = -1] = own;
  const player = review.players[seat];
  if (own.length !== 1 || !player || player.accuracy === null || review.helped) return;
  const id = `${seat} ${review.rounds.slice(0, 2).map(({ cups }) => cups.flat().join(""))}`;
  if (history().some((each) => each.id === id)) return;
  const { accuracy, decisions } = player;
  const habits = Object.fromEntries(player.habits);
  const when = game?.when ?? Date.now();
  const played = { id, when, preset: String(review.rules.preset), accuracy, decisions, habits };
  const games = [...history(), played].sort((a, b) => (a.when ?? 0) - (b.when ?? 0));
  remember("reviewed", games.slice(-MOST_GAMES));

  const cast = castOf(review, at);
  const turns = player.costliest.filter(({ puzzle }) => puzzle.situation.legal.length);
  keepMistakes(
    turns.slice(0, MISTAKES_A_GAME).map(({ round, move, puzzle }) => {
      const habit = review.rounds[round - 1]?.moves[move - 1]?.advice?.habit;
      return { id: `${id} ${round} ${move}`, theme: habit ? THEME_OF[habit] : null, puzzle, cast };
    }),
  );
}

/** Counts the latest games whose reviews were never opened, one at a time. */
export async function catchUp(signal: AbortSignal, onCounted: () => void): Promise<void> {
  for (const game of finished().filter(({ counted }) => !counted)) {
    try {
      const review = await get<Review>(`tables/${game.code}/games/${game.game}/review`, signal);
      const at = (seat: number) => {
        const { name = "", colour = null, bot = null } = review.players[seat] ?? {};
        return { id: colour ?? seat, name, bot };
      };
      noteGame({ review, own: ownSeats(review, [{ id: game.player, name: "" }]), at }, game);
      onCounted();
    } catch (error) {
      if (isPassing(codeOf(error))) return;
      noteCounted(game); // Its table is gone, or it has no review.
    }
  }
}

export interface Trend {
  habit: Habit;
  /** Shares of the reader's moves. */
  now: number;
  before?: number;
  way?: "up" | "down" | "steady";
  /** Of the latest game that showed it. */
  preset: string;
}

/** The commonest first. */
export function trends(games: Played[]): Trend[] {
  const size = Math.min(RECENT, Math.ceil(games.length / 2));
  const [earlier, recent] = [games.slice(-2 * size, -size), games.slice(-size)];
  const total = (some: Played[], count: (game: Played) => number) =>
    some.reduce((sum, game) => sum + count(game), 0);
  const found = (Object.keys(THEME_OF) as Habit[]).flatMap((habit): Trend[] => {
    const times = ({ habits }: Played) => habits[habit] ?? 0;
    const shown = [...earlier, ...recent].filter(times);
    if (total(shown, times) < 2) return [];
    const share = (some: Played[]) => total(some, times) / total(some, (game) => game.decisions);
    const trend = { habit, now: share(recent), preset: shown[shown.length - 1]?.preset ?? "" };
    if (!earlier.length) return [trend];
    const before = share(earlier);
    const change = trend.now - before;
    const way = Math.abs(change) < CHANGE ? "steady" : change > 0 ? "up" : "down";
    return [{ ...trend, before, way }];
  });
  return found.sort((a, b) => b.now - a.now);
}
