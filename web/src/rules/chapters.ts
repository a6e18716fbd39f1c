/** The sentences that hold under a table's rules, and no others. */

import { aboutOwnCup, presetOf, type Rules } from "../protocol/reading";
import { type Key, lookUp, t } from "../words";

type Chapter = [heading: Key, ...sentences: (string | false)[]];

/** A heading and its text, for each part of these rules. */
export function chapters(rules: Rules): [Key, string][] {
  const note = (option: string) =>
    option in rules && lookUp(`option.${option}.${rules[option]}.note`);
  const [own, preset, n] = [aboutOwnCup(rules), presetOf(rules), Number(rules.dice)];
  const capped = rules.supply === "capped";
  // Nobody can drop to one die from a start of one.
  const palifico = rules.palifico === true && n > 1;
  const all: (Chapter | false)[] = [
    ["rules.h.goal", t("rules.start", { n })],
    ["rules.h.bid", t(own ? "rules.bid.cup" : "rules.bid.table")],
    [
      "rules.h.aces",
      note("aces") || t("rules.aces"),
      own && t("rules.aces.polite"),
      palifico && t("rules.aces.palifico"),
    ],
    [
      "rules.h.raise",
      t(`rules.raise.${preset === "cacho" ? "perudo" : preset}`),
      t(`rules.ceiling.${own ? (capped ? "capped" : "cup") : "table"}`, { n }),
      preset === "perudo" && t(palifico ? "rules.open.palifico" : "rules.open"),
    ],
    ["move.doubt", t(own ? "rules.doubt.cup" : "rules.doubt.table"), t("rules.doubt")],
    "supply" in rules && ["call.parry", t("rules.parry"), note("parry_aces")],
    "supply" in rules && [
      "rules.h.win",
      t("rules.win"),
      note("supply"),
      capped && n === 1 && t("rules.win.never"),
    ],
    own && ["polite", t("rules.polite"), n === 1 && t("rules.polite.first")],
    rules.calza === true && [
      "call.calza",
      note("calza"),
      t("rules.calza"),
      palifico && t("rules.calza.palifico"),
    ],
    rules.palifico === true && [
      "palifico",
      note("palifico"),
      t(palifico ? "rules.palifico" : "rules.palifico.never"),
    ],
  ];
  return all
    .filter((chapter) => chapter !== false)
    .map(([heading, ...sentences]) => [heading, sentences.filter(Boolean).join(" ")]);
}
