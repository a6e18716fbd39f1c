import { useState } from "preact/hooks";
import { Avatar } from "../art/avatar";
import { StillLife } from "../art/cup";
import { Button, PageLink } from "../controls/buttons";
import { Choice } from "../controls/fields";
import { PendingPage } from "../controls/message-page";
import { Pending } from "../controls/pending";
import { useInterval } from "../page/events";
import { HOME, tablePage } from "../page/pages";
import { useTitle } from "../page/screen";
import type { Standings, State } from "../protocol/generated";
import { GameLink, winnerText } from "../table/past-games";
import type { TableProps } from "../table/props";
import type { Table } from "../table/table";
import { tableTitle } from "../table/table-name";
import { t } from "../words";
import { Figures } from "./details";
import { leading, linesOf, periodOf, type Span } from "./lines";
import { Honours, Ranked, Ranking } from "./ranking";
import { Ratings } from "./ratings";
import { useStandings } from "./use-standings";
import "../controls/report-page.css";
import "./views.css";

const LISTED = 10;
const CHARTED = 5;
const ON_SCREEN = 8;
const TURN_OVER = 15_000;

interface Props {
  standings: Standings;
  state: State | null;
}

const firstSpan = ({ evening }: Standings): Span => (evening?.tonight ? "evening" : "all");

function Spans({ of, ...pick }: { of: Standings; value: Span; onChange: (span: Span) => void }) {
  const evening = of.evening?.tonight ? "standings.tonight" : "standings.lastEvening";
  const options = [
    { value: "evening", label: t(evening) } as const,
    { value: "all", label: t("standings.allTime") } as const,
  ];
  return <Choice<Span> label={t("standings")} bare options={options} {...pick} />;
}

function NoGames() {
  return (
    <div class="centred">
      <StillLife />
      <p>{t("standings.none")}</p>
    </div>
  );
}

function Overview({ standings, state }: Props) {
  const [span, setSpan] = useState(firstSpan(standings));
  const [chosen, choose] = useState<number | null>(null);
  const [whole, setWhole] = useState(false);
  const lines = linesOf(standings, span, state);
  if (!standings.players.length) return <NoGames />;
  const shown = whole ? lines : leading(lines, LISTED, chosen);
  return (
    <>
      <Spans of={standings} value={span} onChange={setSpan} />
      {!lines.length && <NoGames />}
      <Ranking lines={lines} shown={shown} span={span} chosen={chosen} onChoose={choose} />
      {shown.length < lines.length && (
        <Button kind="quiet" icon="people" onClick={() => setWhole(true)}>
          {t("standings.showAll", { n: lines.length })}
        </Button>
      )}
      <Honours period={periodOf(standings, span)} lines={lines} />
      <Ratings lines={leading(lines, CHARTED, chosen)} chosen={chosen} height={150} />
      <small>{t("standings.help")}</small>
    </>
  );
}

export function InSheet({ state }: TableProps) {
  const { standings, problem } = useStandings(state.code, state);
  return standings ? (
    <Overview standings={standings} state={state} />
  ) : (
    <Pending problem={problem} />
  );
}

function MyRating({ standings, state }: Props) {
  const me = linesOf(standings, "all", state).find(({ mine, games }) => mine && games);
  if (!me) return null;
  return (
    <section class="line panel reader" aria-label={me.name}>
      <Avatar player={me.face} />
      <Figures
        figures={[
          ["standings.yourRating", me.rating],
          ["standings.streak", me.streak],
          ["standings.wins", me.wins],
        ]}
      />
    </section>
  );
}

export function OnPage({ table }: { table: Table }) {
  const { code } = table;
  const state = table.stage.shown.value;
  const { standings, problem } = useStandings(code, state);
  const title = tableTitle(code, state ? state.settings.name : table.summary.value?.name);
  useTitle(`${t("standings")}: ${title}`);
  if (!standings) return <PendingPage title={t("standings")} problem={problem} />;
  return (
    <main class="page report standings-page">
      <nav class="spread">
        <PageLink to={tablePage(code)} icon="left">
          {t("back.table")}
        </PageLink>
        <PageLink to={HOME} kind="quiet" icon="home">
          {t("home")}
        </PageLink>
      </nav>
      <header>
        <h1>{title}</h1>
      </header>
      <div class="stack">
        <MyRating standings={standings} state={state} />
        <section class="panel stack">
          <h2>{t("standings")}</h2>
          <Overview standings={standings} state={state} />
        </section>
      </div>
      {standings.recent.length > 0 && (
        <section class="panel stack recent">
          <h2>{t("standings.recent")}</h2>
          <div class="menu">
            {standings.recent.map((game) => (
              <GameLink key={game.number} code={code} game={game} outcome={winnerText(game)} />
            ))}
          </div>
        </section>
      )}
    </main>
  );
}

/** Nobody can tap a television, so it turns from one period to the other until someone does. */
export function OnSharedScreen({ standings, state }: Props) {
  const [span, setSpan] = useState(firstSpan(standings));
  const [held, setHeld] = useState(false);
  const turning = !held && standings.evening?.games !== standings.games;
  useInterval(turning && TURN_OVER, () => setSpan(span === "all" ? "evening" : "all"));
  const hold = (chosen: Span) => {
    setSpan(chosen);
    setHeld(true);
  };
  const lines = linesOf(standings, span, state);
  if (!lines.length) {
    return (
      <section class="stack panel standings-board">
        <NoGames />
      </section>
    );
  }
  return (
    <section class="stack panel standings-board" aria-label={t("standings")}>
      <Spans of={standings} value={span} onChange={hold} />
      <ol class="ruled ranking" data-many={lines.length > 5}>
        {lines.slice(0, ON_SCREEN).map((line) => (
          <li key={line.line} class="line ranked">
            <Ranked line={line} span={span} />
          </li>
        ))}
      </ol>
      {lines.length > ON_SCREEN && (
        <small>{t("standings.more", { n: lines.length - ON_SCREEN })}</small>
      )}
      <Honours period={periodOf(standings, span)} lines={lines} />
      <Ratings lines={lines.slice(0, CHARTED)} height={lines.length > 3 ? 88 : 130} />
    </section>
  );
}
