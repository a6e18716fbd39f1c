import { useId } from "preact/hooks";
import { Choice, Fold, Select } from "../controls/fields";
import { presetOf, type Rules } from "../protocol/reading";
import { lookUp, t } from "../words";
import { GAMES, type Game, gameOf, switchTo } from "./games";
import { isHouseRule, optionsOf, unusual, type Value, valuesOf } from "./options";
import { optionText, presetGist } from "./rules-text";

interface Props {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

/** Names do not tell the rules apart, so the games stand under what a bid is about. */
function GamesByBid({ rules, onChange }: Props) {
  const group = useId();
  const games = Object.keys(GAMES) as Game[];
  const gistOf = (game: Game) => presetGist(GAMES[game]);
  return (
    <div class="stack">
      {[...new Set(games.map(gistOf))].map((gist) => (
        <Choice
          key={gist}
          group={group}
          label={gist}
          options={games
            .filter((game) => gistOf(game) === gist)
            .map((game) => ({
              value: game,
              label: t(`preset.${game}`),
              note: t(`preset.${game}.note`),
            }))}
          value={gameOf(rules)}
          onChange={(game) => onChange(switchTo(game, rules))}
        />
      ))}
    </div>
  );
}

export function RulesEditor({ rules, onChange }: Props) {
  const field = ([option, value]: [string, Value]) => {
    const values = valuesOf(presetOf(rules))[option] ?? [];
    const pick = {
      label: lookUp(`option.${option}`),
      value,
      onChange: (chosen: Value) => onChange({ ...rules, [option]: chosen }),
    };
    if (option === "dice") {
      const rising = [...values].sort((a, b) => Number(a) - Number(b));
      const options = rising.map((each) => ({ value: each, label: String(each) }));
      return <Select key={option} {...pick} options={options} />;
    }
    const options = values.map((each) => ({
      value: each,
      label: lookUp(`option.${option}.${each}`),
      note: lookUp(`option.${option}.${each}.note`),
    }));
    return <Choice key={option} {...pick} options={options} />;
  };
  const options = optionsOf(rules);
  return (
    <>
      <GamesByBid rules={rules} onChange={onChange} />
      {options.filter(([option]) => !isHouseRule(option)).map(field)}
      <Fold
        label={t("rules.house")}
        note={unusual(rules).map(optionText).join(" · ") || t("rules.house.usual")}
      >
        <div class="stack">{options.filter(([option]) => isHouseRule(option)).map(field)}</div>
      </Fold>
    </>
  );
}
