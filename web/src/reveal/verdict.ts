/** A reveal in words. A call that has no words of its own for a part is told as a doubt is. */

import { actor, revealBy } from "../play/actor";
import type { Reveal, State } from "../protocol/generated";
import { aboutOwnCup, personAt, wordOf } from "../protocol/reading";
import { bidText, isKey, lookUp, t } from "../words";

export const shoutText = ({ call }: Reveal) => lookUp(`shout.${call}`, t("shout.doubt"));

export function callText(state: State, reveal: Reveal): string {
  const { call, caller, claim } = reveal;
  const [, callBy] = revealBy(state, reveal);
  const people = { who: actor(personAt(state, caller), callBy), whom: personAt(state, claim.seat) };
  return lookUp(`said.${wordOf(claim) ?? call}`, t("said.doubt", people), people);
}

/** "At least" or "Exactly". */
export const testText = ({ call, claim }: Reveal) =>
  lookUp(`reveal.${call}`, t(claim.parry ? "reveal.exactly" : "reveal.claimed"));

/** A call's own stamp judges the caller. Any other judges the claim. */
export function stampOf(reveal: Reveal): { text: string; held: boolean } {
  const own = `stamp.${reveal.call}.${reveal.right ? "right" : "wrong"}`;
  return isKey(own)
    ? { text: t(own), held: reveal.right }
    : { text: t(reveal.true ? "stamp.true" : "stamp.bluff"), held: reveal.true };
}

/** What was found, and then what it costs. */
export function verdictText(state: State, reveal: Reveal): [string, string] {
  const { claim, found: n, loser, gainer, out } = reveal;
  const at = (seat: number) => personAt(state, seat);
  const [claimBy, callBy] = revealBy(state, reveal);
  const facts = { who: actor(at(claim.seat), claimBy), bid: bidText(claim.bid), n };
  const cup = claim.parry ? "verdict.parry" : "verdict.cup";
  const word = wordOf(claim);
  // A hand that holds is named by how many faces it has.
  const hand = reveal.true ? new Set(reveal.cups[claim.seat]).size : "false";
  const finding = word
    ? lookUp(`verdict.${word}.${hand}`, "", facts)
    : lookUp(
        `verdict.${reveal.call}`,
        t(aboutOwnCup(state.rules) ? (claimBy ? `${cup}.by` : cup) : "verdict.table", facts),
        { ...facts, who: actor(at(reveal.caller), callBy) },
      );
  const costs = [];
  if (loser !== null)
    costs.push(t(out === null ? "verdict.loses" : "verdict.out", { who: at(loser) }));
  if (gainer !== null) costs.push(t("verdict.gains", { who: at(gainer) }));
  return [finding, costs.join(" ") || t("verdict.nothing")];
}
