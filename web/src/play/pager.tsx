import { useState } from "preact/hooks";
import { Icon } from "../art/icon";
import { useInterval, whileHeld } from "../page/events";
import { t } from "../words";
import type { Picker } from "./picker";

/** Turns a page of counts. Held, it runs on, since a big table opens in the hundreds. */
export function Pager({ picker, way }: { picker: Picker; way: 1 | -1 }) {
  const [held, hold] = useState(false);
  // Letting go after a run is a click too, which must not turn one page more.
  const [ran, setRan] = useState(false);
  useInterval(held && (ran ? 110 : 450), () => {
    setRan(true);
    picker.turn(way);
  });
  return (
    <button
      type="button"
      class="pager"
      aria-label={t(way < 0 ? "pick.lower" : "pick.higher")}
      aria-disabled={!picker.turns(way)}
      onClick={({ detail }) => (detail && ran) || picker.turn(way)}
      {...whileHeld((down) => {
        if (down) setRan(false);
        hold(down);
      })}
    >
      <Icon name={way < 0 ? "left" : "right"} />
    </button>
  );
}
