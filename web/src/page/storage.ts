/** What this browser remembers. With storage blocked it lives in the history entry instead,
 * which still survives a reload. */

const memory: Record<string, unknown> = { ...history.state?.memory };

export function recall<T>(key: string, otherwise: T): T {
  if (key in memory) return memory[key] as T;
  try {
    return JSON.parse(localStorage.getItem(`dudo.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`dudo.${key}`, JSON.stringify(value));
    delete memory[key];
  } catch {
    memory[key] = value;
    carryMemory();
  }
}

/** Copies the memory into the current history entry. */
export function carryMemory(): void {
  if (Object.keys(memory).length) history.replaceState({ ...history.state, memory }, "");
}
