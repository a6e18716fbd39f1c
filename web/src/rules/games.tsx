/** The games as people ask for them: a preset, and any options that go with the name. */

import { Choice } from "../controls/fields";
import { type Preset, presetOf, type Rules } from "../protocol/reading";
import { t } from "../words";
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

/** The four games, in the order in which they are offered. */
export const PRESET_ORDER: Preset[] = ["dudo", "cacho", "perudo", "liars"];

interface Props {
  value: Rules;
  onChange: (rules: Rules) => void;
}

/** Which of the four games, without its options. */
export function GameChoice({ value, onChange }: Props) {
  return (
    <Choice
      label={t("game.which")}
      options={PRESET_ORDER.map((preset) => ({
        value: preset,
        label: t(`preset.${preset}`),
        note: t(`game.${preset}`),
      }))}
      value={presetOf(value)}
      onChange={(preset) => onChange(switchTo(preset, value))}
    />
  );
}
