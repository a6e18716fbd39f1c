import { useLayoutEffect } from "preact/hooks";
import { settleTime } from "./controls/settling";
import { ignoreStrayPresses } from "./controls/stray-presses";
import { Toasts, toast } from "./controls/toasts";
import { Home } from "./home/home";
import { lazyPage } from "./page/lazy";
import { route } from "./page/route";
import { lostRaceText } from "./play/late-taps";
import { PracticePage } from "./practice";
import { ProgressPage, ReviewPage } from "./review";
import { LostPage } from "./table/code-form";
import { TournamentPage } from "./tournament";
import { t } from "./words";

export const loadTable = async () => (await import("./table/at-table")).AtTable;
const AtTable = lazyPage(loadTable);

function Shown() {
  const here = route.value;
  if (here.page === "lost") return <LostPage />;
  if (here.page === "practice") return <PracticePage />;
  if (here.page === "progress") return <ProgressPage />;
  if (here.page === "record") return <ReviewPage game={null} />;
  if (!("code" in here)) return <Home />;
  if (here.page === "tournament")
    return (
      <TournamentPage key={`${here.code} ${here.screen}`} code={here.code} screen={here.screen} />
    );
  const role = here.page === "table" ? here.role : "player";
  const reading =
    here.page === "review" ? here.game : here.page === "standings" ? here.page : undefined;
  return <AtTable key={`${here.code} ${role}`} code={here.code} as={role} reading={reading} />;
}

export function App() {
  useLayoutEffect(
    () => ignoreStrayPresses(settleTime(), (at) => toast(lostRaceText(at) || t("tooSoon"))),
    [],
  );
  return (
    <>
      <Shown />
      <Toasts />
    </>
  );
}
