/** Duels under the default rules, from the easiest character to the solution. */

import { recall, remember } from "../page/storage";
import { wonByStandIn } from "../play/actor";
import type { State } from "../protocol/generated";
import { playerAt } from "../protocol/reading";
import { defaultRules } from "../rules/options";
import { type Character, characterOf } from "./characters";

export const LADDER_RULES = defaultRules("dudo");

/** In the order of `python -m benchmarks.characters ladder`. A browser stores how many it has
 * climbed, so each rung keeps its level. */
export const RUNGS: [Character, string][] = [
  ["Zorro", "easy"],
  ["Tucán", "easy"],
  ["Jaguar", "easy"],
  ["Tapir", "easy"],
  ["Llama", "medium"],
  ["Cóndor", "medium"],
  ["Puma", "medium"],
  ["Vicuña", "medium"],
  ["Cóndor", "hard"],
];

/** How many rungs are behind this browser's player. */
export const climbed = () => recall("ladder", 0);

/** The rung that the reader has won in this game, or -1. */
export function rungWon(state: State): number {
  const { seats, you, winner, rules } = state;
  const duel = seats.length === 2 && !state.guided && !state.helped;
  if (!duel || you === null || winner !== you || wonByStandIn(state)) return -1;
  const options = Object.keys({ ...rules, ...LADDER_RULES });
  if (options.some((option) => rules[option] !== LADDER_RULES[option])) return -1;
  const { name, bot } = playerAt(state, 1 - you);
  // In a duel, every hard bot is the solution.
  return RUNGS.findIndex(
    ([character, level]) => level === bot && (bot === "hard" || character === characterOf(name)),
  );
}

export function noteClimb(state: State): void {
  if (rungWon(state) === climbed()) remember("ladder", climbed() + 1);
}
