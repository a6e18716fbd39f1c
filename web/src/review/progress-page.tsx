/** The reader's accuracy and habits, across their games. */

import { useEffect, useState } from "preact/hooks";
import { PageLink } from "../controls/buttons";
import { MessagePage, Waiting, WayHome } from "../controls/message-page";
import { useTitle } from "../page/screen";
import { listText, percentText, t } from "../words";
import { catchUp, history, type Trend, trends } from "./history";
import { HabitNote } from "./takeaway";
import "../controls/report-page.css";
import "./progress-page.css";

const BARS = 12;
const HABITS = 3;
const YOU = { name: "", you: true };

function trendText({ now, before = 0, way }: Trend): string {
  const rate = t("progress.rate", { percent: percentText(now) });
  return way ? `${rate} ${t(`progress.${way}`, { before: percentText(before) })}` : rate;
}

export function ProgressPage() {
  useTitle(t("progress"));
  const [games, setGames] = useState(history);
  const [counting, setCounting] = useState(true);
  useEffect(() => {
    const asking = new AbortController();
    catchUp(asking.signal, () => setGames(history())).then(() => setCounting(false));
    return () => asking.abort();
  }, []);
  if (!games.length) {
    if (counting) return <Waiting text={t("review.loading")} />;
    return (
      <MessagePage title={t("progress")}>
        <p>{t("progress.empty")}</p>
      </MessagePage>
    );
  }
  const scores = games.slice(-BARS).map(({ accuracy }) => accuracy);
  const habits = trends(games).slice(0, HABITS);
  return (
    <main class="page report">
      <header>
        <h1>{t("progress")}</h1>
        <small>{counting ? t("review.loading") : t("progress.games", { n: scores.length })}</small>
      </header>
      <section class="panel stack">
        <h2>{t("stat.accuracy")}</h2>
        <div
          class="accuracies"
          role="img"
          aria-label={t("progress.chart", { list: listText(scores.map(String)) })}
        >
          {scores.map((score, nth) => (
            <span key={nth} style={{ "--share": score / 100 }}>
              {score}
            </span>
          ))}
        </div>
        <PageLink to={{ page: "practice" }}>{t("practice")}</PageLink>
      </section>
      <section class="panel stack habits">
        <h2>{t("progress.habits")}</h2>
        {habits.map((trend) => (
          <HabitNote key={trend.habit} habit={trend.habit} preset={trend.preset} who={YOU}>
            {trendText(trend)}
          </HabitNote>
        ))}
        {!habits.length && <p>{t("progress.none")}</p>}
      </section>
      <WayHome />
    </main>
  );
}
