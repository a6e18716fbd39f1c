/** A tournament's page, which gives way to the table while this device has a game to show. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Waiting } from "../controls/message-page";
import { sheetsOpen } from "../controls/sheet";
import { useTitle, useWakeLock } from "../page/screen";
import { LostPage } from "../table/code-form";
import type { Table } from "../table/table";
import { TablePage, useTable } from "../table/table-page";
import { errorText, t } from "../words";
import { overview } from "./memory";
import { hasSatDown, myTable } from "./my-place";
import { EVERY, Night } from "./night";
import { Phone } from "./phone";
import { isFinal } from "./reading";
import { Screen } from "./screen";

interface Props {
  night: Night;
  code: string;
  as: "player" | "tv";
  children: (table: Table) => ComponentChildren;
}

function AtTable({ night, code, as: role, children }: Props) {
  const table = useTable(code, role);
  const state = table.stage.shown.value;
  const [playing, called] = [state?.phase === "playing", Boolean(state?.legal.length)];
  useEffect(() => {
    if (!playing) night.look();
    if (!playing || role === "tv") return;
    night.every = EVERY.playing;
    return () => {
      night.every = EVERY.phone;
    };
  }, [playing]);
  useLayoutEffect(() => {
    if (!playing || (called && !sheetsOpen.value)) overview.value = false;
  }, [playing, called]);
  const shown = (playing && !overview.value) || table.displaced.value;
  return shown ? <TablePage table={table} /> : children(table);
}

export function Page({ code, screen }: { code: string; screen: boolean }) {
  const night = useMemo(() => new Night(code, screen ? EVERY.screen : EVERY.phone), []);
  useLayoutEffect(() => night.open(), []);
  useWakeLock();
  const [shown, trouble] = [night.shown.value, night.trouble.value];
  useTitle(shown?.name ?? "");
  if (trouble === "no_such_tournament" || trouble === "damaged_tournament")
    return <LostPage title={t("tour")} help={errorText(trouble)} />;
  if (!shown) return <Waiting text={trouble ? errorText(trouble) : t("loading")} />;
  const props = { night, shown };
  const view = (table?: Table) =>
    screen ? <Screen {...props} /> : <Phone {...props} table={table} />;
  const watched = isFinal(shown, shown.round) && shown.tables[0]?.code;
  const mine = myTable(props)?.code;
  const at = screen ? watched : mine && hasSatDown(night, mine) && mine;
  if (!at) return view();
  return (
    <AtTable key={at} night={night} code={at} as={screen ? "tv" : "player"}>
      {view}
    </AtTable>
  );
}
