/** The sentences that hold under a table's rules, as dudo/protocol/rulebook.py chose them. */

import { presetOf, type Rules } from "../protocol/reading";
import { type Key, t } from "../words";
import { valuesOf } from "./options";
import { chapters as all, books } from "./rulebooks.json";

/** A heading and its text, for each part of these rules. */
export function chapters(rules: Rules): [Key, string][] {
  const preset = presetOf(rules);
  // The books of a preset go through its options like the digits of a counter.
  let place = 0;
  for (const [option, values] of Object.entries(valuesOf(preset)))
    place = place * values.length + Math.max(0, values.indexOf(rules[option] ?? ""));
  return (books[preset][place] ?? []).map((number) => {
    const [heading, ...keys] = all[number] as [Key, ...Key[]];
    return [heading, keys.map((key) => t(key, { n: Number(rules.dice) })).join(" ")];
  });
}
