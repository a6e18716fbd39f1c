/** Which position comes next: harder after successes, and a miss again a little later. */

import { recall, recallList, remember } from "../page/storage";
import type { Drill, Offer, SolvedGame } from "../protocol/generated";
import type { Rules } from "../protocol/reading";

/** Right answers to a level. A miss takes back two. */
const STEPS = 4;
/** Other positions between a miss and its return. */
const GAP = 3;
const MOST_MISSES = 50;

interface Miss extends Drill {
  wait: number;
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const same = (a: Drill, b: Drill) => pathOf(a) === pathOf(b);

export const pathOf = ({ game, theme, level, seed }: Drill) => `${game}/${theme}/${level}/${seed}`;

/** Storage may hold anything, and an earlier version may have offered other games. */
function isOffered(offer: Offer, drill: Partial<Drill> | null): drill is Drill {
  const { game, theme, level, seed } = drill ?? {};
  const themes = offer.games.find(({ name }) => name === game)?.themes;
  const inRange = isCount(level) && level >= 1 && level <= offer.levels;
  return Boolean(themes?.some((each) => each === theme)) && inRange && isCount(seed) && seed < 1e9;
}

const misses = (offer: Offer) =>
  recallList<Miss>("misses", (miss) => isOffered(offer, miss) && isCount(miss.wait));

function skill({ levels }: Offer, game: string): number {
  const kept = recall(`skill.${game}`, 0);
  return isCount(kept) ? Math.min(kept, levels * STEPS - 1) : 0;
}

/** The game chosen for practice, or else the one nearest to `rules`. */
export function gameFor({ games }: Offer, chosen: unknown, rules: Rules): SolvedGame {
  const shared = (game: SolvedGame) =>
    Object.entries(game.rules).filter(([option, value]) => rules[option] === value).length;
  const alike = games.filter((game) => game.rules.preset === rules.preset);
  const [nearest = games[0]] = alike.sort((a, b) => shared(b) - shared(a));
  return games.find(({ name }) => name === chosen) ?? (nearest as SolvedGame);
}

export const dailyGame = ({ games }: Offer) => games[0] as SolvedGame;

export const isMiss = (offer: Offer, drill: Drill) => misses(offer).some((m) => same(m, drill));

/** Of `theme`, or of any. It stays the next until it is answered, so a reload dodges nothing. */
export function nextDrill(offer: Offer, game: SolvedGame, theme: string | null): Drill {
  // The day's five are of one game for everyone, and their misses must return for everyone.
  const wanted = (drill: Drill) =>
    drill.game === game.name || (drill.game === dailyGame(offer).name && isMiss(offer, drill));
  const fits = (drill: Drill) => wanted(drill) && drill.theme === (theme ?? drill.theme);
  const inHand = recall<Drill | null>("drill", null);
  if (isOffered(offer, inHand) && fits(inHand)) return inHand;
  const drill = misses(offer).find((miss) => fits(miss) && !miss.wait) ?? {
    game: game.name,
    theme: theme ?? (game.themes[Math.floor(Math.random() * game.themes.length)] as string),
    level: 1 + Math.floor(skill(offer, game.name) / STEPS),
    seed: Math.floor(Math.random() * 1e9),
  };
  remember("drill", drill);
  return drill;
}

export const dropDrill = () => remember("drill", null);

export function noteAnswer(offer: Offer, drill: Drill, right: boolean): void {
  // A second try shows memory more than skill.
  if (!isMiss(offer, drill))
    remember(`skill.${drill.game}`, Math.max(0, skill(offer, drill.game) + (right ? 1 : -2)));
  const others = misses(offer)
    .filter((miss) => !same(miss, drill))
    .map((miss) => ({ ...miss, wait: Math.max(0, miss.wait - 1) }));
  remember("misses", (right ? others : [...others, { ...drill, wait: GAP }]).slice(-MOST_MISSES));
  dropDrill();
}
