import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MessagePage, PendingPage, PlayHere, Waiting } from "../controls/message-page";
import { Problem } from "../controls/pending";
import { dropToast } from "../controls/toasts";
import { Lobby } from "../lobby/lobby";
import { type Role, tablePage, tournamentPage } from "../page/pages";
import { go, route } from "../page/route";
import { useWakeLock } from "../page/screen";
import { ON_SITE } from "../page/site";
import { useCommentary } from "../play/commentary";
import { GameOver } from "../play/game-over";
import { Play } from "../play/play";
import { get } from "../protocol/api";
import { playerById } from "../protocol/reading";
import { useReply } from "../protocol/use-reply";
import { takeOpening } from "../solo/start";
import { errorText, t } from "../words";
import { LostPage } from "./code-form";
import { JoinPage } from "./join-page";
import { Notices } from "./notices";
import type { SheetName, TableProps } from "./props";
import { claimSeat } from "./recover";
import { absenteeNamed, withPhoneMates } from "./seat-request";
import { Sheets } from "./sheets";
import { Table } from "./table";
import { tableTitle } from "./table-name";
import { TopBar } from "./top-bar";
import { visitTo } from "./visits";
import "./table-page.css";

/** Asks for the seat that the join page's "I am ..." link names, once. */
function askAsLinked(props: TableProps): void {
  const here = route.value;
  const name = here.page === "table" && here.asking;
  if (!name) return;
  go(tablePage(props.table.code, "spectator"), "replace");
  claimSeat(props, absenteeNamed(props.state, name));
}

/** A pass brings one seat. Whoever shared its phone is offered at once. */
function offerPhoneMates({ table, state, open }: TableProps): void {
  if (!table.cameByPass) return;
  table.cameByPass = false;
  table.claimed.value = withPhoneMates(state, playerById(state, state.me)).slice(1);
  if (table.claimed.value.length) open("request.mine");
}

function TableScreen({ table, state }: Omit<TableProps, "open">) {
  const [sheet, open] = useState<SheetName | null>(null);
  // After a game, each device chooses between its result and the lobby for the next.
  const [resultSeen, setResultSeen] = useState(() => visitTo(table.code).oldGame);
  useWakeLock();
  useLayoutEffect(() => dropToast, [state.phase]);
  useCommentary(table, state);
  useLayoutEffect(() => {
    if (state.phase === "playing") open(null);
  }, [state.phase]);
  useLayoutEffect(() => {
    askAsLinked({ table, state, open });
    offerPhoneMates({ table, state, open });
  }, []);
  const props = { table, state, open };
  const watched = useRef(0);
  if (state.phase === "playing") watched.current = state.game;
  const newcomer = state.me !== null && state.you === null && watched.current !== state.game;
  const between = state.phase === "over" && (newcomer || resultSeen === state.game);
  const scene = between ? "lobby" : state.phase;
  useLayoutEffect(() => void scrollTo(0, 0), [scene]);
  return (
    <div class="table-screen" data-scene={scene} data-role={table.role} data-step={state.step}>
      <TopBar {...props} />
      {!sheet && <Notices {...props} />}
      {scene === "lobby" && <Lobby {...props} />}
      {scene === "playing" && <Play {...props} />}
      {scene === "over" && (
        <GameOver key={state.game} {...props} toLobby={() => setResultSeen(state.game)} />
      )}
      {sheet && <Sheets {...props} name={sheet} />}
    </div>
  );
}

export function useTable(code: string, role: Role): Table {
  const table = useMemo(() => new Table(code, role), [code, role]);
  useLayoutEffect(() => {
    table.open(takeOpening());
    return () => table.close();
  }, [table]);
  return table;
}

/** People type a tournament's code into the same box as a table's. */
function Unknown({ table: { code, role } }: { table: Table }) {
  const { reply, problem } = useReply(() => (ON_SITE ? null : get(`tournaments/${code}`)), []);
  useLayoutEffect(() => {
    if (reply) go(tournamentPage(code, role === "tv"), "replace");
  }, [reply]);
  if (!ON_SITE && !problem) return <Waiting />;
  return <LostPage title={t("join.unknown")} help={t("join.unknown.help")} />;
}

export function TablePage({ table }: { table: Table }) {
  const { code } = table;
  const state = table.stage.shown.value;
  const [summary, trouble] = [table.summary.value, table.trouble.value];
  if (trouble === "no_such_table") return <Unknown table={table} />;
  const title = tableTitle(code);
  if (trouble === "damaged_table" || trouble === "sent_away")
    return <PendingPage title={title} problem={trouble} />;
  if (table.displaced.value)
    return <PlayHere title={title} why={t("tabs.elsewhere")} onClick={() => table.playHere()} />;
  if (summary && !table.links.value.length) return <JoinPage table={table} summary={summary} />;
  if (!state && !trouble && table.links.value.some((link) => link.blocked.value)) {
    return (
      <MessagePage title={title}>
        <Problem>{t("socket.blocked")}</Problem>
        <p>{t("socket.blocked.help")}</p>
      </MessagePage>
    );
  }
  if (!state || table.opening.value)
    return <Waiting text={trouble ? errorText(trouble) : t("loading")} />;
  return <TableScreen table={table} state={state} />;
}
