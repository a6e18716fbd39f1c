import { recall, remember } from "./storage";

const loaded = document.querySelector<HTMLMetaElement>("meta[name=client]")?.content;

/** Reloads, but only once for a cause, so that a stale cache cannot make a loop of it. */
export function reloadOnce(cause: string): void {
  const attempt = `${loaded} ${cause}`;
  const last = recall("reloaded", { attempt: "", at: 0 });
  if (last.attempt === attempt && Date.now() - last.at < 30_000) return;
  remember("reloaded", { attempt, at: Date.now() });
  location.reload();
}

export function followUpgrade(served: string): void {
  if (served !== loaded) reloadOnce(served);
}
