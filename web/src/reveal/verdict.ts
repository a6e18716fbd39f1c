import type { Reveal } from "../protocol/generated";
import { bidText, type Person, t } from "../words";

/** What was found, and then what it costs. */
export function verdictText(
  reveal: Reveal,
  ownCup: boolean,
  at: (seat: number) => Person,
): [string, string] {
  const { claim, found: n, loser, gainer, out } = reveal;
  const facts = { who: at(claim.seat), bid: bidText(claim.bid), n };
  let finding = t(ownCup ? "verdict.cup" : "verdict.table", facts);
  if (claim.parry) finding = t("verdict.parry", facts);
  if (reveal.call === "calza") finding = t("verdict.calza", { ...facts, who: at(reveal.caller) });
  const costs = [];
  if (loser !== null)
    costs.push(t(out === null ? "verdict.loses" : "verdict.out", { who: at(loser) }));
  if (gainer !== null) costs.push(t("verdict.gains", { who: at(gainer) }));
  return [finding, costs.join(" ") || t("verdict.nothing")];
}
