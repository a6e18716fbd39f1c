/** Events and timers that last as long as a component, and always call its latest handler. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

function useLatest<T>(value: T) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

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
