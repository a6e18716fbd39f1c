import { useEffect, useState } from "preact/hooks";
import { PageLink } from "../controls/buttons";
import { tablePage, tournamentPage } from "../page/pages";
import { ON_SITE } from "../page/site";
import type { TableSummary } from "../protocol/generated";
import { presetName } from "../rules/rules-text";
import { tableTitle } from "../table/table-name";
import { soloVisit } from "../table/visits";
import { dateText, t } from "../words";
import { type KnownTable, knownTables, refreshTables } from "./known-tables";

const RETRY_MS = 4_000;
const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;

/** What tells one game against the same bots from another. */
function Details({ summary, brief }: { summary: TableSummary; brief?: boolean }) {
  const { phase, rules, round, started, names, dice } = summary;
  const playing = phase === "playing";
  const facts = [
    presetName(rules),
    playing && t("round", { n: round }),
    started && dateText(started, WHEN),
  ];
  const company = names.map((name, place) => (playing ? `${name} (${dice[place]})` : name));
  if (brief)
    return <small class="name">{[facts[1], company.join(", ")].filter(Boolean).join(" · ")}</small>;
  return (
    <>
      <small>{facts.filter(Boolean).join(" · ")}</small>
      <small class="name">{company.join(", ")}</small>
    </>
  );
}

/** `away` says that the server did not answer. It is asked until it does. */
export function useKnownTables() {
  const [known, setKnown] = useState({ tables: [] as KnownTable[], away: false });
  useEffect(() => {
    let timer: number | undefined;
    let open = true;
    const refresh = async () => {
      const answered = await refreshTables();
      if (!open) return;
      clearTimeout(timer);
      setKnown({ tables: knownTables(), away: !answered });
      if (!answered) timer = setTimeout(refresh, RETRY_MS);
    };
    // A server that has gone quiet takes long to fail, and the list need not wait for that.
    timer = setTimeout(() => setKnown({ tables: knownTables(), away: false }), 1_000);
    refresh();
    return () => {
      open = false;
      clearTimeout(timer);
    };
  }, []);
  return known;
}

interface Props {
  tables: KnownTable[];
  away?: boolean;
  /** Two lines for each, as on the home page itself. */
  brief?: boolean;
}

export function MyTables({ tables, away, brief }: Props) {
  if (!tables.length) return null;
  return (
    <section class="my-tables stack" aria-label={t("home.tables")}>
      {away && <small role="status">{t("tables.away")}</small>}
      {tables.map(({ code, summary, tournament }) => (
        <PageLink
          key={code}
          to={(tournament ? tournamentPage : tablePage)(code)}
          shape="row"
          icon={tournament ? "trophy" : "again"}
        >
          <span class="name">
            {(code === soloVisit()?.code && t("solo.table")) ||
              tournament ||
              summary?.name ||
              (ON_SITE ? tableTitle(code) : code)}
            {summary && summary.phase !== "over" && ` · ${t(`phase.${summary.phase}`)}`}
          </span>
          {tournament && <small>{t("tour")}</small>}
          {summary && <Details summary={summary} brief={brief} />}
        </PageLink>
      ))}
    </section>
  );
}
