import { isSteering } from "../page/arrows";
import { useEvent } from "../page/events";
import { keyOf } from "../page/keys";
import { shortcutsOn } from "../page/preferences";
import type { State } from "../protocol/generated";
import { moveText } from "../protocol/reading";
import { t } from "../words";
import { lookOf } from "./calls";
import { PAGE, type Picker } from "./picker";

const SHIFTS: Record<string, number> = {
  arrowup: 1,
  arrowdown: -1,
  pageup: 2 * PAGE,
  pagedown: -2 * PAGE,
};
const TURNS: Record<string, number[]> = {
  arrowright: [1, 2, 3, 4, 5],
  arrowleft: [-1, -2, -3, -4, -5],
};

/** The keys of the side calls, and whether each believes the claim. */
export const SIDE_CALL_KEYS = [
  ["t", true],
  ["l", false],
] as const;

export const sideCallText = (believed: boolean) => t(believed ? "sideCall.true" : "sideCall.lie");

/** The key in lower case, unless shortcuts are off or it is meant for something else. */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const sheet = document.querySelector("dialog[open]");
  const covered = sheet && !sheet.querySelector(".moves");
  if (!shortcutsOn.value || modified || covered) return;
  return keyOf(event);
}

export function keysText({
  calls,
  settings,
  players = [],
}: Pick<State, "calls"> & Partial<State>): string {
  const named = calls.map((call) => `${lookOf(call).key.toUpperCase()}\u00a0${moveText(call)}`);
  const aside = SIDE_CALL_KEYS.map(
    ([key, believed]) => `${key.toUpperCase()}\u00a0${sideCallText(believed)}`,
  );
  const onlookers = settings?.side_calls && players.length > 2;
  return [t("keys.note"), ...named, ...(onlookers ? aside : [])].join(" · ");
}

/** A key presses its button, so that it too waits for a new bid to settle. */
const pressButton = (name: string) =>
  document.querySelector<HTMLElement>(`.moves .${name}`)?.click();

export function useShortcuts(picker: Picker, calls: string[]): void {
  const press = (event: KeyboardEvent) => {
    const key = shortcutOf(event);
    if (!key) return;
    const { bid } = picker;
    const call = calls.find((name) => lookOf(name).key === key);
    const [shift, turns] = [SHIFTS[key], TURNS[key]];
    const face = /^[1-6]$/.test(key)
      ? Number(key)
      : turns?.map((by) => (bid?.face ?? 0) + by).find((next) => picker.offers(undefined, next));
    if (call || key === "b") {
      if (!event.repeat) pressButton(call ?? "place-bid");
    } else if (key.startsWith("arrow") && isSteering()) return;
    else if (bid && (face || shift)) {
      if (face) picker.pickFace(face);
      if (shift) picker.shift(shift);
      // So that Enter makes the bid, and a screen reader says it.
      document.querySelector<HTMLElement>(".place-bid")?.focus();
    } else return;
    event.preventDefault();
  };
  useEvent("keydown", press, document);
}
