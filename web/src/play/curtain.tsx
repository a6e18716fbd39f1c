/** What stands between a passed phone's cups and whoever happens to hold it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Avatar } from "../art/avatar";
import { Button } from "../controls/buttons";
import { sheetsOpen } from "../controls/sheet";
import { useEvent } from "../page/events";
import { company, countdown, playerAt, stillOnTurn, turnBegan } from "../protocol/reading";
import type { TableProps } from "../table/props";
import { Seconds } from "../table/seconds";
import { t } from "../words";
import { keepsTurn } from "./calls";
import "./curtain.css";

/** A curtain is lifted for one turn. Whatever interrupts it drops it, even if all is then as before. */
export function useCurtain({ table, state }: TableProps) {
  const moment = JSON.stringify([
    state.game,
    turnBegan(state),
    state.paused,
    company(state).map(({ id, stand_in }) => [id, table.linkOf(id) && stand_in]),
    table.links.value.length,
    table.connected.value,
    table.moving.value && !keepsTurn(table.lastMove),
    sheetsOpen.value,
  ]);
  const [liftedAt, setLiftedAt] = useState<string | null>(null);
  const drop = () => setLiftedAt(null);
  useLayoutEffect(drop, [moment]);
  useEvent("pagehide", drop);
  useEvent("blur", drop);
  useEvent("visibilitychange", drop, document);
  return { lifted: liftedAt === moment, lift: () => setLiftedAt(moment), drop };
}

export function Curtain({ table, state, lift }: TableProps & { lift: () => void }) {
  const player = playerAt(state, state.turn ?? 0);
  const clock = countdown(state, "clock");
  return (
    <section class="tray centred plate no-moves curtain" aria-label={t("move")}>
      {/* Until a move is accepted, it is not known who comes next. */}
      {!table.moving.value && (
        <>
          <Avatar player={player} />
          <h2>
            {t(stillOnTurn(state) ? "pass.keep" : "pass.to", { name: player.name })}{" "}
            {clock && <Seconds of={clock} />}
          </h2>
          <Button kind="main" icon="eye" off={!table.connected.value} onClick={lift}>
            {t("pass.lift", { name: player.name })}
          </Button>
        </>
      )}
    </section>
  );
}
