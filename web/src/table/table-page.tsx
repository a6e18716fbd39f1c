import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Signpost, Waiting } from "../controls/signpost";
import { takeOpening } from "../home/solo";
import { Lobby } from "../lobby/lobby";
import { go, type Role } from "../page/route";
import { useWakeLock } from "../page/screen";
import { useCommentary } from "../play/commentary";
import { GameOver } from "../play/game-over";
import { Play } from "../play/play";
import type { State } from "../protocol/generated";
import { errorText, t } from "../words";
import { CodeForm, Door } from "./door";
import { Notices } from "./notices";
import { type SheetName, Sheets } from "./sheets";
import { Table } from "./table";
import { TopBar } from "./top-bar";

/** What every part of a table's page is given. */
export interface At {
  table: Table;
  state: State;
  open: (sheet: SheetName | null) => void;
}

/** Asks for the seat that the door's "I am ..." link names, once. */
function askAsLinked({ table, state }: Omit<At, "open">): void {
  const name = new URLSearchParams(location.search).get("watch")?.toLowerCase();
  const player = state.players.find((each) => each.name.toLowerCase() === name);
  if (!player || table.role !== "spectator") return;
  go(`t/${table.code}?watch`, "replace");
  table.askForSeat(player.id);
}

function Room({ table, state }: Omit<At, "open">) {
  const [sheet, open] = useState<SheetName | null>(null);
  // After a game, each device chooses between its result and the lobby for the next.
  const [resultSeen, setResultSeen] = useState(0);
  useWakeLock();
  useCommentary(table, state);
  useLayoutEffect(() => {
    if (state.phase === "playing") open(null);
    scrollTo(0, 0);
  }, [state.phase]);
  useLayoutEffect(() => askAsLinked({ table, state }), []);
  const at = { table, state, open };
  const newcomer = state.me !== null && state.you === null;
  const between = state.phase === "over" && (newcomer || resultSeen === state.game);
  const scene = between ? "lobby" : state.phase;
  return (
    <div class="room" data-scene={scene} data-role={table.role} data-step={state.step}>
      <TopBar {...at} />
      <Notices {...at} />
      {scene === "lobby" && <Lobby {...at} />}
      {scene === "playing" && <Play {...at} />}
      {scene === "over" && <GameOver {...at} toLobby={() => setResultSeen(state.game)} />}
      {sheet && <Sheets {...at} name={sheet} />}
    </div>
  );
}

export function TablePage({ code, role }: { code: string; role: Role }) {
  const table = useMemo(() => new Table(code, role), [code, role]);
  useLayoutEffect(() => {
    table.open(takeOpening());
    return () => table.close();
  }, [table]);
  const [state, summary, trouble] = [
    table.stage.shown.value,
    table.summary.value,
    table.trouble.value,
  ];
  if (trouble === "no_such_table") {
    return (
      <Signpost title={t("door.unknown")}>
        <p>{t("door.unknown.help")}</p>
        <CodeForm />
      </Signpost>
    );
  }
  if (summary && !table.links.value.length) return <Door table={table} summary={summary} />;
  if (!state || table.opening.value.length)
    return <Waiting text={trouble ? errorText(trouble) : t("loading")} />;
  return <Room table={table} state={state} />;
}
