import { type Signal, signal } from "@preact/signals";
import { recall, remember } from "./storage";

/** A signal that is remembered. */
export function preference<T>(key: string, otherwise: T): Signal<T> {
  const value = signal(recall(key, otherwise));
  let saved = value.peek();
  value.subscribe((now) => {
    if (now !== saved) remember(key, now);
    saved = now;
  });
  return value;
}

export const myName = preference("name", "");
export const soundOn = preference("sound", true);
export const cupShut = preference("cupShut", false);
export const oddsShown = preference("odds", false);
export const shortcutsOn = preference("shortcuts", true);
