/** A tournament as a player or the organiser sees it. */

import { useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import { Choice } from "../controls/fields";
import { WayHome } from "../controls/message-page";
import { saveSpreadsheet } from "../page/share";
import type { Table } from "../table/table";
import { t } from "../words";
import { Names, Podium, Ranking, seasonRows, TableCard, TimeLeft, tonightRows } from "./boards";
import { MyPlace } from "./my-place";
import { type Opened, OrganiserPanel, OrganiserSheet } from "./organiser";
import { anyResult, contenders, roundText, stageText, tableText } from "./reading";
import type { TournamentProps } from "./tournament";
import "../controls/report-page.css";
import "./phone.css";

type Open = (opened: Opened) => void;

function Tables({ tournament, shown, open }: TournamentProps & { open: Open }) {
  const [chosen, choose] = useState({ round: 0, during: 0 });
  const round = (chosen.during === shown.round && chosen.round) || shown.round;
  const all = [...shown.earlier, shown.tables];
  const turn = (by: number) => choose({ round: round + by, during: shown.round });
  return (
    <section class="panel stack">
      <h2>{roundText(shown, round)}</h2>
      <ul class="table-cards">
        {all[round - 1]?.map((table) => (
          <TableCard key={table.number} shown={shown} table={table} round={round}>
            {tournament.organising && (
              <Button icon="pencil" onClick={() => open({ round, table: table.number })}>
                {t(table.places ? "tour.correct" : "tour.manage")}
                <span class="unseen"> {tableText(shown, table, round)}</span>
              </Button>
            )}
          </TableCard>
        ))}
      </ul>
      {all.length > 1 && (
        <div class="pair">
          <Button kind="quiet" icon="left" off={round === 1} onClick={() => turn(-1)}>
            {t("tour.earlier")}
          </Button>
          <Button kind="quiet" icon="right" off={round === all.length} onClick={() => turn(1)}>
            {t("tour.later")}
          </Button>
        </div>
      )}
    </section>
  );
}

function Results({ tournament, shown }: TournamentProps) {
  const [season, setSeason] = useState(false);
  const joining = !anyResult(shown) && !season;
  const sheet = `tournaments/${shown.code}/${season ? "season" : "results"}`;
  return (
    <section class="panel stack">
      <h2>{t(joining ? "players" : "standings")}</h2>
      {shown.night > 1 && (
        <Choice
          label={t("tour.night", { n: shown.night })}
          options={[
            { value: false, label: t("standings.tonight") },
            { value: true, label: t("tour.season") },
          ]}
          value={season}
          onChange={setSeason}
        />
      )}
      {joining ? (
        <Names names={contenders(shown).map(({ name }) => name)} />
      ) : (
        <>
          <Ranking rows={season ? seasonRows(shown) : tonightRows(shown)} me={tournament.me?.id} />
          <small>
            {t(season ? "tour.season.help" : "tour.scoring")}{" "}
            {!season && shown.final > 0 && t("tour.scoring.final")}
          </small>
          <Button kind="quiet" icon="download" onClick={() => saveSpreadsheet(sheet)}>
            {t("tour.download")}
          </Button>
        </>
      )}
    </section>
  );
}

export function Phone({ table, ...props }: TournamentProps & { table?: Table }) {
  const { tournament, shown } = props;
  const [opened, open] = useState<Opened | null>(null);
  return (
    <main class="page report tournament">
      <header>
        <h1>{shown.name}</h1>
        <p class="note">{stageText(shown)}</p>
        <TimeLeft shown={shown} />
        <p class="problem" role="status">
          {tournament.trouble.value && t("reconnecting")}
        </p>
      </header>
      <div class="stack">
        {shown.phase === "over" && <Podium shown={shown} />}
        <MyPlace {...props} table={table} />
        {tournament.organising && <OrganiserPanel {...props} open={open} />}
        {shown.round > 0 && <Tables {...props} open={open} />}
      </div>
      <div class="stack">{shown.players.length > 0 && <Results {...props} />}</div>
      <WayHome />
      {opened && tournament.organising && <OrganiserSheet {...props} opened={opened} open={open} />}
    </main>
  );
}
