/** Opening a table from the home page. */

import { signal } from "@preact/signals";
import { tried } from "../controls/toasts";
import { HOME, tablePage } from "../page/pages";
import { myName, preference } from "../page/preferences";
import { go, route } from "../page/route";
import { openTable } from "../protocol/api";
import type { NewTable } from "../protocol/generated";
import type { Rules } from "../protocol/reading";
import { defaultRules } from "../rules/options";
import type { Table } from "../table/table";
import { keepToken, noteVisit } from "../table/visits";
import { t } from "../words";
import { type Character, EVERYONE } from "./characters";
import { climbed, LADDER_RULES, RUNGS } from "./ladder";
import { Opening } from "./opening";
import { type SoloChoice, soloTable, towards } from "./own-table";
import { soloSpeed } from "./speed";

/** The last choice, made on the home page or as a host. */
export const homeRules = preference("rules", defaultRules("dudo"));
export const soloBots = preference("bots", 3);
/** The characters that come first. */
export const soloOrder = preference<Character[]>("cast", []);
export const soloLevel = preference("level", "medium");
/** Apart from `myName`, which any table changes, and which would rename the solo player. */
export const soloName = preference<string | null>("soloName", null);
export const busy = signal(false);
/** A game against bots that stands in the way of a new one. */
export const unfinished = signal<{ code: string; round: number; startAnew: () => void } | null>(
  null,
);

export const levels = () =>
  (["random", "easy", "medium", "hard"] as const).map((value) => ({
    value: value as string,
    label: t(`level.${value}`),
  }));

export function soloCast(): Character[] {
  const order = [...new Set([...soloOrder.value, ...EVERYONE])];
  return [...order, ...order].slice(0, soloBots.value);
}

export const nextRung = () => RUNGS[Math.min(climbed(), RUNGS.length - 1)] as (typeof RUNGS)[0];

function choiceOf(rules: Rules, cast = soloCast(), level = soloLevel.value): SoloChoice {
  return { cast, level, settings: { rules, speed: soloSpeed.value } };
}

function rungChoice(): SoloChoice {
  const [character, level] = nextRung();
  return choiceOf(LADDER_RULES, [character], level);
}

let opening: Opening | null = null;

/** What the table's page should do at once, in place of showing its lobby. */
export function takeOpening(): Opening | null {
  const taken = opening;
  opening = null;
  return taken;
}

/** Throws a `Refusal`. */
export async function sitDown(table: NewTable): Promise<void> {
  const { code, token } = await openTable(table);
  if (token) keepToken(code, token);
  go(tablePage(code, token ? "player" : "tv"));
}

async function inOneTap(act: () => Promise<void>): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  await tried(act());
  busy.value = false;
}

const name = (given = myName.value) => given.trim() || t("name.default");

async function openSoloTable(rules: NewTable["rules"]): Promise<{ code: string; game: number }> {
  soloName.value ??= myName.value;
  const { code, token } = await openTable({ name: name(soloName.value), rules });
  noteVisit(code, { tokens: token ? [token] : [], solo: true });
  return { code, game: 0 };
}

async function playBots(choice: SoloChoice): Promise<void> {
  const state = await soloTable(soloName.value?.trim() ?? "");
  const { code, game } = state ?? (await openSoloTable(choice.settings.rules));
  const startAnew = () => {
    opening = new Opening(game, (now) => towards(choice, now));
    go(tablePage(code));
  };
  if (state?.phase !== "playing" || state.can_skip) return startAnew();
  if (route.value.page !== "home") go(HOME);
  unfinished.value = { code, round: state.round, startAnew };
}

export const playSolo = () => inOneTap(() => playBots(choiceOf(homeRules.value)));
export const playRung = () => inOneTap(() => playBots(rungChoice()));

/** From the result of the rung below, at the solo table itself. */
export function climbOn(table: Table, after: number): void {
  const choice = rungChoice();
  table.reopen(new Opening(after, (now) => towards(choice, now)));
}

export const playOn = (rules: Rules) => inOneTap(() => playBots(choiceOf(rules)));
export const learn = (lesson: NewTable["course"]) =>
  inOneTap(() => sitDown({ name: name(), course: lesson }));
export const openSharedScreen = () => inOneTap(() => sitDown({ rules: homeRules.value }));
