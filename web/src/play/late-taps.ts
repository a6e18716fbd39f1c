/** A call out of turn mostly loses its race on this side of the network: the next move arrives
 * just before the tap, which then meets a button that is settling, or none. That loser is told too. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { settleTime } from "../controls/settling";
import { lies } from "../controls/stray-presses";
import { toast } from "../controls/toasts";
import { useEvent } from "../page/events";
import type { State } from "../protocol/generated";
import { lookOf } from "./calls";
import { beatenText } from "./race";
import { shortcutOf } from "./shortcuts";

interface Chance {
  state: State;
  /** The buttons that were open, by `data-races`, which names the call. */
  buttons: { key: string; box: DOMRect }[];
}

let missed: (Chance & { text: string; until: number }) | undefined;

/** Who was first, for a press that began at `at`. Empty if no race had just been lost then. */
export const lostRaceText = (at: number) => (missed && at < missed.until ? missed.text : "");

export function useLateTaps(state: State): void {
  const open = useRef<Chance | null>(null);

  useLayoutEffect(() => {
    const was = open.current;
    if (was?.buttons.length && was.state.step !== state.step) {
      const until = performance.now() + settleTime();
      missed = { ...was, text: beatenText(was.state, state), until };
    }
    const racing = document.querySelectorAll<HTMLElement>("[data-races][aria-disabled=false]");
    const buttons = Array.from(racing, (button) => ({
      key: lookOf(button.dataset.races ?? "").key,
      box: button.getBoundingClientRect(),
    }));
    open.current = { state, buttons };
  });

  const tell = (event: PointerEvent | KeyboardEvent) => {
    const text = lostRaceText(performance.now());
    const aimed = missed?.buttons.some(({ key, box }) =>
      "key" in event ? key === shortcutOf(event) : lies(box, event),
    );
    if (text && aimed) toast(text);
  };
  useEvent("pointerup", tell);
  useEvent("keydown", tell);
}
