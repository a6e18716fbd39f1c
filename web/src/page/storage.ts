/** What this browser remembers. With storage blocked it lives in the history entry instead,
 * which still survives a reload. */

import { site } from "./site";

const memory: Record<string, unknown> = { ...history.state?.memory };

export function recall<T>(key: string, otherwise: T): T {
  if (key in memory) return memory[key] as T;
  try {
    return JSON.parse(localStorage.getItem(`dudo.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Storage may hold anything, so whatever is not `sound` is left out. */
export function recallList<T>(key: string, sound: (each: T) => unknown): T[] {
  const kept = recall<T[]>(key, []);
  return Array.isArray(kept) ? kept.filter(sound) : [];
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`dudo.${key}`, JSON.stringify(value));
    delete memory[key];
  } catch {
    memory[key] = value;
    carryMemory();
  }
  site.onRemember?.();
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => /^dudo\.(.*)/.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}

export const allRemembered = (): Record<string, unknown> =>
  Object.fromEntries(
    [...storedKeys(), ...Object.keys(memory)].map((key) => [key, recall(key, null)]),
  );

export function replaceRemembered(all: Record<string, unknown>): void {
  for (const key of storedKeys()) localStorage.removeItem(`dudo.${key}`);
  for (const [key, value] of Object.entries(all)) remember(key, value);
}

/** Copies the memory into the current history entry. */
export function carryMemory(): void {
  if (Object.keys(memory).length) history.replaceState({ ...history.state, memory }, "");
}
