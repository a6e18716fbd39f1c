/** Events and timers that end with whatever started them. */

import type { Signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Hears these events before anything on the page does, until the returned function is called. A
 * listener's `signal` would do that, but Chromium ignores it before version 90. */
export function listen(listeners: Record<string, (event: never) => unknown>): () => void {
  const all = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of all) addEventListener(type, listener, true);
  return () => {
    for (const [type, listener] of all) removeEventListener(type, listener, true);
  };
}

/** Sets a signal for `ms`, unless something newer has taken its place by then. */
export function showFor<T extends object>(ms: number, shown: Signal<T | null>, value: T): void {
  shown.value = value;
  setTimeout(() => {
    if (shown.value === value) shown.value = null;
  }, ms);
}

function useLatest<T>(value: T) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** It always calls the component's latest handler. */
export function useEvent<E>(name: string, handle: (event: E) => void, on: EventTarget = window) {
  const latest = useLatest(handle);
  useLayoutEffect(() => {
    const listener = (event: Event) => latest.current(event as E);
    on.addEventListener(name, listener);
    return () => on.removeEventListener(name, listener);
  }, []);
}

/** It rests while `ms` is false, and starts over when `since` changes. */
export function useInterval(ms: number | false, tick: () => void, since?: unknown): void {
  const latest = useLatest(tick);
  useEffect(() => {
    const timer = ms ? setInterval(() => latest.current(), ms) : undefined;
    return () => clearInterval(timer);
  }, [ms, since]);
}

/** For a button that does something for as long as it is held down. */
export const whileHeld = (hold: (down: boolean) => void) => ({
  onPointerDown: () => hold(true),
  onPointerUp: () => hold(false),
  onPointerLeave: () => hold(false),
  onPointerCancel: () => hold(false),
  onContextMenu: (event: Event) => event.preventDefault(),
});
