/** The coach's reasons. A page that shows them first awaits `bringWords("reasons")`. */

import type { Reason } from "../protocol/generated";
import { bidOf, moveText } from "../protocol/reading";
import { faceText, type Person, percentText, t } from "../words";

function faceOf(move: string): string {
  const bid = bidOf(move);
  return bid ? faceText(bid.face) : "";
}

/** Some figures would say nothing: two that round to the same, or the chance of a certainty. */
function sentenceFor({ code, chance, other_chance }: Reason) {
  if (code === "wins_more" && chance === other_chance) return "wins_barely";
  return code === "in_sight" && chance === 100 ? "all_in_sight" : code;
}

/** Speaks to the reader, unless `who` is someone else. */
export function reasonText(reason: Reason, who: Person = { name: "", you: true }): string {
  return t(`reason.${sentenceFor(reason)}`, {
    ...reason,
    who,
    move: moveText(reason.move),
    other: moveText(reason.other),
    face: faceOf(reason.move),
    other_face: faceOf(reason.other),
    held: reason.held || t("reason.none"),
    chance: percentText(reason.chance / 100),
    other_chance: percentText(reason.other_chance / 100),
  });
}
