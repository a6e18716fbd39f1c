import { useRef } from "preact/hooks";
import { announce, toast } from "../controls/toasts";
import { useEvent } from "../page/events";
import { wide } from "../page/screen";
import type { TableProps } from "../table/props";
import { t } from "../words";
import { sideCallsText } from "./side-calls";
import { verdictText } from "./verdict";
import "./hurry.css";

const IN_USE = ":is(a, button, input, select):not([aria-disabled=true])";

/** Ends a reveal or the roll for seats, by a tap anywhere on it. The verdict is still told. */
export function Hurry({ table, state }: TableProps) {
  const button = useRef<HTMLButtonElement>(null);
  useEvent("keydown", (event: KeyboardEvent) => {
    const presses = [" ", "Enter"].includes(event.key) && !document.activeElement?.matches(IN_USE);
    if (document.querySelector("dialog[open]") || !(presses || event.key === "Escape")) return;
    // Or the key would go on to press the move that has the focus.
    event.preventDefault();
    button.current?.click();
  });
  const hurry = () => {
    const showing = table.stage.showing.value;
    if (!table.send({ type: "hurry", step: state.step }) || !showing) return;
    table.stage.end();
    const next = table.stage.shown.value;
    // Whoever opens the next round has the verdict before them until they bid.
    const tell =
      next?.phase === "playing" && next.turn === next.you && !showing.sideCalls.length
        ? announce
        : toast;
    tell(
      [...verdictText(state, showing.reveal), sideCallsText(state, showing.sideCalls)].join(" "),
    );
  };
  return (
    <button ref={button} type="button" class="hurry" data-means="hurry" onClick={hurry}>
      {t(wide.value ? "hurry.keys" : "hurry")}
    </button>
  );
}
