/** True or Lie on the standing claim, for whoever neither made it nor faces it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/icon";
import { announce } from "../controls/toasts";
import { useEvent } from "../page/events";
import type { State } from "../protocol/generated";
import { playerAt } from "../protocol/reading";
import type { Table } from "../table/table";
import { t } from "../words";
import { SIDE_CALL_KEYS, shortcutOf, sideCallText } from "./shortcuts";
import "./side-call.css";

/** Whether True and Lie are on show. They stay between claims, so that nothing flickers. */
export function makesSideCalls(table: Table, state: State): boolean {
  if (!state.settings.side_calls || state.me === null || table.passed.value) return false;
  if (state.paused || (state.you !== null && state.turn === state.you)) return false;
  const inGame = Boolean(state.dice[state.you ?? -1]);
  // In a duel every claim is mine or faces me.
  return !inGame || state.dice.filter(Boolean).length > 2;
}

export function SideCallButtons({ table, state }: { table: Table; state: State }) {
  const { claim, step, my_read } = state;
  const open = state.can_read && table.connected.value;
  const group = useRef<HTMLFieldSetElement>(null);
  // A key presses its button, so that it too waits for a new claim to settle.
  useEvent("keydown", (event: KeyboardEvent) => {
    const place = SIDE_CALL_KEYS.findIndex(([key]) => key === shortcutOf(event));
    group.current?.querySelectorAll("button")[place]?.click();
  });
  useLayoutEffect(() => {
    if (my_read !== null) announce(t("sideCall.noted", { call: sideCallText(my_read) }));
  }, [my_read]);
  return (
    <fieldset ref={group} class="side-call" aria-label={t("sideCall")}>
      <p>
        {state.can_read && claim
          ? t("sideCall.ask", { name: playerAt(state, claim.seat).name })
          : t("sideCall")}
      </p>
      {SIDE_CALL_KEYS.map(([key, believed]) => (
        <button
          key={key}
          type="button"
          class="button"
          data-means={`read at ${step} ${open}`}
          aria-pressed={my_read === believed}
          aria-disabled={!open}
          onClick={() => open && table.send({ type: "read", true: believed, step })}
        >
          {my_read === believed && <Icon name="tick" />}
          {sideCallText(believed)}
        </button>
      ))}
    </fieldset>
  );
}
