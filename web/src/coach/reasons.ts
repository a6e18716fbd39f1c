/** The coach's reasons. A page that shows them first awaits `bringWords("reasons")`. */

import type { Reason } from "../protocol/generated";
import { bidOf, moveText } from "../protocol/reading";
import { faceText, listText, lookUp, type Person, percentText, t } from "../words";

function faceOf(move: string): string {
  const bid = bidOf(move);
  return bid ? faceText(bid.face) : "";
}

/** Speaks to the reader, unless `who` is someone else. */
export function reasonText(reason: Reason, who: Person = { name: "", you: true }): string {
  const { better, said, ...figures } = reason;
  const facts = {
    ...figures,
    who,
    move: moveText(reason.move),
    other: moveText(reason.other),
    face: faceOf(reason.move),
    held: reason.held || t("reason.none"),
    share: lookUp(`reason.share.${reason.one_in}`),
    total: reason.held + reason.usual,
    said: listText(said.map(moveText)),
    chance: percentText(reason.chance / 100),
    other_chance: percentText(reason.other_chance / 100),
  };
  const sum = t(reason.one_in === 3 ? "reason.sum.3" : "reason.sum.6", facts);
  const text = t(`reason.${reason.code}`, { ...facts, sum });
  return better ? `${text} ${reasonText(better, who)}` : text;
}
