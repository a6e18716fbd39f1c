import { useLayoutEffect } from "preact/hooks";
import { Urgent } from "../controls/sheet";
import { type Role, tournamentPage } from "../page/pages";
import { go } from "../page/route";
import { ReviewPage } from "../review";
import { StandingsPage } from "../standings";
import { CallBack, ReaderNotices } from "./call-back";
import { TablePage, useTable } from "./table-page";
import { visitTo } from "./visits";

interface Props {
  code: string;
  as: Role;
  reading?: number | "standings";
}

/** A table, its standings and its reviews share one connection, so that a reader has not left. */
export function AtTable({ code, as: role, reading }: Props) {
  const table = useTable(code, role);
  const state = table.stage.shown.value;
  const { tournament } = visitTo(code);
  // A tournament shows its own tables, except to someone who has come to watch a game.
  const leaving =
    tournament && reading === undefined && (role === "player" || state?.phase === "over");
  useLayoutEffect(() => {
    if (leaving) go(tournamentPage(tournament), "replace");
  }, [leaving]);
  if (leaving) return null;
  if (reading === undefined) return <TablePage table={table} />;
  const notices = state && (
    <div class="floating notices" role="alert">
      <ReaderNotices table={table} state={state} />
    </div>
  );
  return (
    <Urgent.Provider value={notices}>
      {reading === "standings" ? (
        <StandingsPage table={table} />
      ) : (
        <ReviewPage
          game={{ code, number: reading }}
          company={state?.players}
          here={table.links.value.map((link) => link.state.value?.me)}
        />
      )}
      {state && <CallBack table={table} state={state} />}
    </Urgent.Provider>
  );
}
