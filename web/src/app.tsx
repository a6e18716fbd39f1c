import { useLayoutEffect } from "preact/hooks";
import { catchSlips, settleTime } from "./controls/slips";
import { Toasts } from "./controls/toasts";
import { Home } from "./home/home";
import { LostPage } from "./home/lost-page";
import { type Role, route } from "./page/route";
import { PracticePage } from "./practice";
import { ReviewPage } from "./review/lazy-review";
import { StandingsPage } from "./standings";
import { CallBack } from "./table/call-back";
import { TablePage, useTable } from "./table/table-page";

/** A table, its standings and its reviews share one connection, so that a reader has not left. */
function AtTable({
  code,
  as: role,
  reading,
}: {
  code: string;
  as: Role;
  reading?: number | "standings";
}) {
  const table = useTable(code, role);
  if (reading === undefined) return <TablePage table={table} />;
  const state = table.stage.shown.value;
  return (
    <>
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
    </>
  );
}

function Page() {
  const here = route.value;
  if (here.page === "lost") return <LostPage />;
  if (here.page === "practice") return <PracticePage />;
  if (here.page === "table")
    return <AtTable key={`${here.code} ${here.role}`} code={here.code} as={here.role} />;
  if (here.page === "standings")
    return <AtTable key={`${here.code} player`} code={here.code} as="player" reading="standings" />;
  if (here.page !== "review") return <Home />;
  if (!here.game) return <ReviewPage game={null} />;
  const { code, number } = here.game;
  return <AtTable key={`${code} player`} code={code} as="player" reading={number} />;
}

export function App() {
  useLayoutEffect(() => catchSlips(settleTime()), []);
  return (
    <>
      <Page />
      <Toasts />
    </>
  );
}
