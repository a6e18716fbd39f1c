import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { listen } from "./events";
import { LAYOUTS } from "./layouts";

function matches(query: string) {
  const list = matchMedia(query);
  const value = signal(list.matches);
  list.addEventListener("change", () => {
    value.value = list.matches;
  });
  return value;
}

export const wide = matches(LAYOUTS.wide);
export const stillness = matches("(prefers-reduced-motion: reduce)");

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Dudo` : "Dudo";
  }, [title]);
}

/** Keeps the screen on where that is allowed, which is not on plain HTTP. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    const stop = listen({ visibilitychange: request });
    return () => {
      stop();
      lock?.then((held) => held?.release());
    };
  }, []);
}
