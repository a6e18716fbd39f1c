import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useInterval } from "../page/events";
import { countdown, playerById } from "../protocol/reading";
import { t } from "../words";
import type { TableProps } from "./props";
import { Requests } from "./requests";
import { Seconds } from "./seconds";
import "./notices.css";

/** Says nothing of a gap too short to notice. */
function Reconnecting({ blocked }: { blocked: boolean }) {
  const [due, setDue] = useState(false);
  useInterval(!due && 400, () => setDue(true));
  return due ? <p class="notice alarm">{t(blocked ? "socket.blocked" : "reconnecting")}</p> : null;
}

/** What cannot wait for a menu. It floats, so that nothing moves under a finger. */
export function Notices({ table, state, children }: TableProps & { children?: ComponentChildren }) {
  const hostWait = countdown(state, "host");
  return (
    <div class="floating notices" role="status">
      {!table.connected.value && (
        <Reconnecting blocked={table.links.value.some((link) => link.blocked.value)} />
      )}
      {children}
      <Requests table={table} state={state} />
      {hostWait && state.phase !== "playing" && (
        <p class="notice">
          {t("host.away", { name: playerById(state, state.host).name })} <Seconds of={hostWait} />
        </p>
      )}
    </div>
  );
}
