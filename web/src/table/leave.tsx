import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Confirm } from "../controls/buttons";
import { HOME } from "../page/pages";
import { go } from "../page/route";
import { ending } from "../solo/own-table";
import { t } from "../words";
import type { TableProps } from "./props";
import { soloVisit } from "./visits";

/** The seat at one's own table holds the rating and past games, so only the game is given up. */
function LeaveSolo({ table, state }: TableProps) {
  const [leaving, leave] = useState(false);
  useLayoutEffect(() => {
    if (state.phase !== "playing") {
      if (leaving) go(HOME);
    } else if (leaving && !table.send(ending(state))) leave(false);
  }, [leaving, state.phase]);
  return (
    <>
      <Confirm text={t("leave.solo")} yes={t("leave")} onYes={() => leave(true)} />
      <Button onClick={() => go(HOME)}>{t("leave.keep")}</Button>
    </>
  );
}

export function Leave(props: TableProps) {
  const { table, state, open } = props;
  if (soloVisit()?.code === state.code) return <LeaveSolo {...props} />;
  return (
    <>
      <p>{t("leave.warning")}</p>
      {table.links.value.map(({ state }) => {
        const me = state.value?.players.find(({ id }) => id === state.value?.me);
        const leave = () => table.send({ type: "leave" }, me?.id) && open(null);
        return (
          <Button key={me?.id} kind="danger" onClick={leave}>
            {table.passed.value ? t("leave.as", { name: me?.name ?? "" }) : t("leave")}
          </Button>
        );
      })}
      <Button onClick={() => go(HOME)}>{t("leave.keep")}</Button>
    </>
  );
}
