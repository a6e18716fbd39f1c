import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/icon";
import { t } from "../words";
import { PAGE, type Picker } from "./picker";

/** Turns a page of counts. Held, it runs on, since a big table opens in the hundreds. */
export function Pager({ picker, way }: { picker: Picker; way: 1 | -1 }) {
  const [held, hold] = useState(false);
  const turn = useRef(() => {});
  turn.current = () => picker.shift(way * PAGE);
  useEffect(() => {
    if (!held) return;
    const run = () => {
      turn.current();
      timer = setTimeout(run, 110);
    };
    let timer = setTimeout(run, 450);
    return () => clearTimeout(timer);
  }, [held]);
  const { bid } = picker;
  return (
    <button
      type="button"
      class="pager"
      aria-label={t(way < 0 ? "pick.lower" : "pick.higher")}
      aria-disabled={!bid || !picker.offers(bid.count + way, bid.face)}
      onClick={() => turn.current()}
      onPointerDown={() => hold(true)}
      onPointerUp={() => hold(false)}
      onPointerLeave={() => hold(false)}
      onPointerCancel={() => hold(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name={way < 0 ? "left" : "right"} />
    </button>
  );
}
