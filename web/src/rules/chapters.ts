/** The sentences that hold under a table's rules, and no others.
 *
 * They follow from what the engine says of a preset, never from its name.
 */

import { PRESETS } from "../protocol/generated";
import { presetOf, type Rules } from "../protocol/reading";
import { type Key, lookUp, t } from "../words";
import { optionsOf } from "./options";

type Chapter = [heading: Key, ...sentences: (string | false | null)[]];

const PASO_DICE = 5;

/** A heading and its text, for each part of these rules. */
export function chapters(rules: Rules): [Key, string][] {
  const { own_cup: own, order, calls, special_round, ...variant } = PRESETS[presetOf(rules)];
  const options: Rules = Object.fromEntries(optionsOf(rules));
  const n = Number(rules.dice);
  const has = (part: string) =>
    [...calls, special_round].some((each) => each === part) && options[part] !== false;
  const note = (option: string, otherwise = "") =>
    lookUp(`option.${option}.${options[option] ?? otherwise}.note`);

  const capped = options.supply === "capped";
  const halving = order === "aces_double";
  // The round that follows a first drop to one die. Nobody can drop from a start of one.
  const onDrop = (["palifico", "obligar"] as const).find(has);
  const special = n > 1 && onDrop;
  // No cup grows beyond its start where there is paso.
  const paso = has("paso") && n >= PASO_DICE;
  let opening: Key = special ? "rules.open.palifico" : "rules.open";
  if (variant.last_die_opens_on_aces) opening = "rules.open.lastDie";

  const all: (Chapter | false | undefined)[] = [
    ["rules.h.goal", t("rules.start", { n })],
    ["rules.h.bid", t(own ? "rules.bid.cup" : "rules.bid.table")],
    [
      "rules.h.aces",
      note("aces") || t("rules.aces"),
      has("polite") && t("rules.aces.polite"),
      special ? t(`rules.aces.${special}`) : false,
    ],
    [
      "rules.h.raise",
      t(`rules.raise.${order}`),
      halving && `${note("to_aces", "half")} ${t("rules.raise.fromAces")}`,
      t(`rules.ceiling.${own ? (capped ? "capped" : "cup") : "table"}`, { n }),
      halving && t(opening),
    ],
    ["move.doubt", t(own ? "rules.doubt.cup" : "rules.doubt.table"), t("rules.doubt")],
    has("reverse") && ["rules.h.direction", t("rules.direction")],
    has("parry") && ["call.parry", t("rules.parry"), note("parry_aces")],
    has("parry") && [
      "rules.h.win",
      t("rules.win"),
      note("supply"),
      capped && n === 1 && t("rules.win.never"),
    ],
    has("polite") && ["polite", t("rules.polite"), n === 1 && t("rules.polite.first")],
    has("calza") && [
      "option.calza",
      note("calza"),
      note("calza_by", "turn"),
      t("rules.calza"),
      t("rules.calza.twoLeft"),
      variant.calza_needs_half && t("rules.calza.half"),
      paso && t("rules.calza.paso"),
      special ? t(`rules.calza.${special}`) : false,
    ],
    has("paso") && [
      "option.paso",
      note("paso"),
      t(paso ? "rules.paso" : "rules.paso.never"),
      paso && special ? t("rules.paso.obligar") : false,
    ],
    onDrop && [
      `option.${onDrop}`,
      note(onDrop),
      t(special ? `rules.${special}` : "rules.drop.never"),
      special && options.polite_face === "one_die" ? t("rules.face.oneDie") : false,
    ],
  ];
  return all
    .filter((chapter) => Array.isArray(chapter))
    .map(([heading, ...sentences]) => [heading, sentences.filter(Boolean).join(" ")]);
}
