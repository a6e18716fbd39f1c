/** A special round in words. */

import type { State } from "../protocol/generated";
import { aboutOwnCup, personAt } from "../protocol/reading";
import { isKey, lookUp, t } from "../words";

export const roundName = ({ round_kind, rules }: Pick<State, "round_kind" | "rules">) =>
  lookUp(`kind.${round_kind}`, t(aboutOwnCup(rules) ? "polite" : "palifico"));

export const politeText = ({ rules }: State) =>
  lookUp(`polite.${rules.polite_face}`, t("polite.short"));

/** For the one line above the claim. */
export const politeBrief = ({ round_kind, rules }: State) =>
  t(round_kind || isKey(`polite.${rules.polite_face}`) ? "polite.aces" : "polite.short");

/** Who sees which dice. Empty where everyone sees just their own. */
export const sightText = (state: State) =>
  lookUp(`kind.${state.round_kind}.sight`, "", { who: personAt(state, state.turn ?? -1) });

/** What the opener does next. */
export function openingText(state: State): string {
  const who = personAt(state, state.turn ?? 0);
  return lookUp(`kind.${state.round_kind}.opens`, t("claim.opens", { who }), { who });
}
