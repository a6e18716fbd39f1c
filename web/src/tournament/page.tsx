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
import { Phone } from "./phone";
import { isFinal } from "./reading";
import { Screen } from "./screen";
import { EVERY, Tournament } from "./tournament";

interface Props {
  tournament: Tournament;
  code: string;
  as: "player" | "tv";
  children: (table: Table) => ComponentChildren;
}

function AtTable({ tournament, code, as: role, children }: Props) {
  const table = useTable(code, role);
  const state = table.stage.shown.value;
  const [playing, called] = [state?.phase === "playing", Boolean(state?.legal.length)];
  useEffect(() => {
    if (!playing) tournament.look();
    if (!playing || role === "tv") return;
    tournament.every = EVERY.playing;
    return () => {
      tournament.every = EVERY.phone;
    };
  }, [playing]);
  useLayoutEffect(() => {
    if (!playing || (called && !sheetsOpen.value)) overview.value = false;
  }, [playing, called]);
  const shown = (playing && !overview.value) || table.displaced.value;
  return shown ? <TablePage table={table} /> : children(table);
}

export function Page({ code, screen }: { code: string; screen: boolean }) {
  const tournament = useMemo(() => new Tournament(code, screen ? EVERY.screen : EVERY.phone), []);
  useLayoutEffect(() => tournament.open(), []);
  useWakeLock();
  const [shown, trouble] = [tournament.shown.value, tournament.trouble.value];
  useTitle(shown?.name ?? "");
  if (trouble === "no_such_tournament" || trouble === "damaged_tournament")
    return <LostPage title={t("tour")} help={errorText(trouble)} />;
  if (!shown) return <Waiting text={trouble ? errorText(trouble) : t("loading")} />;
  const props = { tournament, shown };
  const view = (table?: Table) =>
    screen ? <Screen {...props} /> : <Phone {...props} table={table} />;
  const watched = isFinal(shown, shown.round) && shown.tables[0]?.code;
  const mine = myTable(props)?.code;
  const at = screen ? watched : mine && hasSatDown(tournament, mine) && mine;
  if (!at) return view();
  return (
    <AtTable key={at} tournament={tournament} code={at} as={screen ? "tv" : "player"}>
      {view}
    </AtTable>
  );
}
