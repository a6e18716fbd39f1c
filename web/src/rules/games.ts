/** The games as people ask for them: a preset, and any options that go with the name. */

import type { Rules } from "../protocol/reading";
import { defaultRules, optionsOf } from "./options";

export const GAMES = {
  dudo: { preset: "dudo" },
  cacho: { preset: "cacho" },
  perudo: { preset: "perudo" },
  boxed: { preset: "perudo", calza_by: "others" },
  liars: { preset: "liars" },
} as const;

export type Game = keyof typeof GAMES;

export function gameOf(rules: Rules): Game {
  const inForce: Rules = {
    preset: rules.preset as string,
    ...Object.fromEntries(optionsOf(rules)),
  };
  const fits = (game: Game) =>
    Object.entries(GAMES[game]).every(([option, value]) => inForce[option] === value);
  // A game with options of its own is listed after its plain preset.
  return (Object.keys(GAMES) as Game[]).filter(fits).pop() as Game;
}

/** The game with its usual house rules, and the number of dice of `from`. */
export const switchTo = (game: Game, from: Rules): Rules => ({
  ...defaultRules(GAMES[game].preset),
  ...GAMES[game],
  dice: Number(from.dice),
});
