import { useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import type { State } from "../protocol/generated";
import { playsAlone } from "../solo/speed";
import type { TableProps } from "../table/props";
import { t } from "../words";
import { makesSideCalls, SideCallButtons } from "./side-call";
import "./going-out.css";

/** Empty for anyone who is not out. */
export function placeText({ places, you, seats }: State): string {
  const n = places[you ?? -1];
  return n ? t("out.place", { n, all: seats.length }) : "";
}

export const outAlone = (state: State) =>
  Boolean(placeText(state)) && state.can_skip && !state.paused && playsAlone(state);

/** The one person is out: their place, and whether to watch the bots. Skip stays where it is. */
export function GoingOut({ table, state }: TableProps) {
  const [watching, watch] = useState(false);
  return (
    <>
      {watching && makesSideCalls(table, state) && <SideCallButtons table={table} state={state} />}
      <div class="going-out" data-watching={watching}>
        <p>{placeText(state)}</p>
        {!watching && <Button onClick={() => watch(true)}>{t("out.watch")}</Button>}
        <Button kind="main" onClick={() => table.send({ type: "skip" })}>
          {t("skip")}
        </Button>
      </div>
    </>
  );
}
