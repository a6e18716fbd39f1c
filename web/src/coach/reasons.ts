/** The coach's reasons. A page that shows them first awaits `bringWords("reasons")`. */

import type { Reason } from "../protocol/generated";
import { bidOf, moveText } from "../protocol/reading";
import { faceText, type Person, percentText, t } from "../words";

function faceOf(move: string): string {
  const bid = bidOf(move);
  return bid ? faceText(bid.face) : "";
}

/** Speaks to the reader, unless `who` is someone else. */
export function reasonText(reason: Reason, who: Person = { name: "", you: true }): string {
  // Two figures that are rounded to the same one would show no difference.
  const close = reason.code === "wins_more" && reason.chance === reason.other_chance;
  return t(`reason.${close ? "wins_barely" : reason.code}`, {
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
