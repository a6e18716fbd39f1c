/** What to practise. */

import { Choice, LanguageSelect } from "../controls/fields";
import type { Offer, SolvedGame } from "../protocol/generated";
import { optionText, presetGist, presetName } from "../rules/rules-text";
import { lookUp, t } from "../words";
import { chosenGame, chosenTheme } from "./chosen";

/** Null for all of them. */
export const themeIn = (game: SolvedGame) =>
  game.themes.find((theme) => theme === chosenTheme.value) ?? null;

const kin = ({ games }: Offer, game: SolvedGame) =>
  games.filter(({ rules }) => rules.preset === game.rules.preset);

/** The options that tell the solved games of one preset apart. */
function optionsOf(offer: Offer, game: SolvedGame): string[] {
  return Object.keys(game.rules).filter((option) =>
    kin(offer, game).some(({ rules }) => rules[option] !== game.rules[option]),
  );
}

/** Its preset, and any option that is not the usual one. */
export function gameText(offer: Offer, game: SolvedGame): string {
  const usual = kin(offer, game)[0]?.rules;
  const changed = optionsOf(offer, game)
    .filter((option) => game.rules[option] !== usual?.[option])
    .map((option) => optionText([option, game.rules[option] ?? ""]));
  return [presetName(game.rules), ...changed].join(" · ");
}

export function Choices({ offer, game }: { offer: Offer; game: SolvedGame }) {
  const family = kin(offer, game);
  const options = optionsOf(offer, game);
  const presets = offer.games.filter((each) => kin(offer, each)[0] === each);
  const choose = (found: SolvedGame | undefined) => {
    chosenGame.value = (found ?? game).name;
  };
  return (
    <>
      <div class="themes">
        <Choice<string | null>
          label={t("practice.theme")}
          options={[null, ...game.themes].map((value) => ({
            value,
            label: t(`theme.${value ?? "all"}`),
          }))}
          value={themeIn(game)}
          onChange={(theme) => {
            chosenTheme.value = theme;
          }}
        />
      </div>
      <Choice
        label={t("practice.game")}
        options={presets.map((value) => ({
          value,
          label: presetName(value.rules),
          note: presetGist(value.rules),
        }))}
        value={family[0]}
        onChange={choose}
      />
      {options.map((option) => (
        <Choice
          key={option}
          label={lookUp(`option.${option}`)}
          options={[...new Set(family.map(({ rules }) => rules[option]))].map((value) => ({
            value,
            label: lookUp(`option.${option}.${value}`),
            note: lookUp(`option.${option}.${value}.note`),
          }))}
          value={game.rules[option]}
          onChange={(value) => {
            const wanted = { ...game.rules, [option]: value };
            choose(family.find(({ rules }) => options.every((o) => rules[o] === wanted[o])));
          }}
        />
      ))}
      <LanguageSelect />
    </>
  );
}
