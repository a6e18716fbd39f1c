import { useState } from "preact/hooks";
import { useInterval } from "../page/events";
import type { Countdown } from "../protocol/generated";
import { deadlineOf } from "../protocol/link";
import "./seconds.css";

export function Seconds({ of }: { of: Countdown }) {
  const [, redraw] = useState(0);
  useInterval(250, () => redraw(Date.now()));
  const left = Math.max(0, Math.ceil((deadlineOf(of) - Date.now()) / 1000));
  return (
    <span class="seconds" role="timer" aria-live="off" data-short={left <= 10}>
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}
