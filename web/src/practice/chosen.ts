/** What is being practised. A review can aim it at a habit. */

import { preference } from "../page/preferences";
import { go } from "../page/route";
import type { Advice, SolvedGame } from "../protocol/generated";
import { fiveDay } from "./days";

export type Habit = NonNullable<Advice["habit"]>;

export const chosenGame = preference<string | null>("practiceGame", null);
export const chosenTheme = preference<string | null>("practiceTheme", null);
/** The day on which the five were last put aside, so that a reload does not bring them back. */
export const putAside = preference("fiveAside", "");

export const THEME_OF: Record<Habit, SolvedGame["themes"][number]> = {
  doubts_early: "doubting",
  doubts_late: "doubting",
  calls_calza: "doubting",
  bluffs_often: "bluffing",
  bluffs_seldom: "bluffing",
  misses_parries: "parrying",
  bids_high: "opening",
  bids_low: "opening",
};

/** A preset's usual duel has the preset's name. */
export function practise(habit: Habit, preset: string): void {
  if (!String(chosenGame.value).startsWith(preset)) chosenGame.value = preset;
  chosenTheme.value = THEME_OF[habit];
  putAside.value = fiveDay.value;
  go({ page: "practice" });
}
