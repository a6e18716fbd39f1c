import { aboutOwnCup, presetOf, type Rules } from "../protocol/reading";
import { lookUp, t } from "../words";
import { isUsual, optionsOf, unusual, type Value } from "./options";

export const presetName = (rules: Rules) => t(`preset.${presetOf(rules)}`);
export const presetGist = (rules: Rules) => t(aboutOwnCup(rules) ? "gist.cup" : "gist.table");
export const presetLine = (rules: Rules) => `${presetName(rules)}: ${presetGist(rules)}`;

export function optionText([option, value]: [string, Value]): string {
  const chosen = lookUp(`option.${option}.${value}`, String(value));
  return typeof value === "boolean" ? chosen : `${lookUp(`option.${option}`)}: ${chosen}`;
}

export function rulesLine(rules: Rules): string {
  const supply = rules.supply
    ? [t("rules.supply", { supply: lookUp(`option.supply.${rules.supply}`) })]
    : [];
  return [
    presetLine(rules),
    t("dice", { n: Number(rules.dice) }),
    ...supply,
    ...unusual(rules).map(optionText),
  ].join(" · ");
}

/** Worth a line only where a table departs from the default. */
const FINE_PRINT = ["polite_face", "to_aces"];

export function RulesInBrief({ rules }: { rules: Rules }) {
  const told = optionsOf(rules).filter(
    ([option, value]) =>
      option !== "dice" && !(FINE_PRINT.includes(option) && isUsual(rules, [option, value])),
  );
  return (
    <>
      <h2>{presetLine(rules)}</h2>
      <ul class="points">
        <li>{t("rules.start", { n: Number(rules.dice) })}</li>
        {told.map(([option, value]) => (
          <li key={option}>
            {value === true && <b>{lookUp(`option.${option}`)}. </b>}
            {lookUp(`option.${option}.${value}.note`)}
          </li>
        ))}
      </ul>
    </>
  );
}
