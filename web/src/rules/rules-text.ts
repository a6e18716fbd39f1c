import { aboutOwnCup, presetOf, type Rules } from "../protocol/reading";
import { lookUp, t } from "../words";
import { unusual, type Value } from "./options";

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
