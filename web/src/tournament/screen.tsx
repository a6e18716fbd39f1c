/** The shared screen. Nobody can scroll a television, so long lists turn their own pages. */

import { useEffect, useState } from "preact/hooks";
import { Ticket } from "../lobby/invite";
import { useInterval } from "../page/events";
import { rulesLine } from "../rules/rules-text";
import { t } from "../words";
import { Names, Podium, Ranking, seasonRows, TableCard, TimeLeft, tonightRows } from "./boards";
import { anyResult, contenders, stageText } from "./reading";
import type { TournamentProps } from "./tournament";
import "./screen.css";

const TURN_OVER = 8_000;
const ROWS = 16;
const NAMES = { large: 30, most: 80 };
/** Cards in a row, and lines of text from top to bottom, at each size. */
const LAYOUTS = [
  { size: "large", across: 2, lines: 13 },
  { size: "medium", across: 3, lines: 19 },
  { size: "small", across: 4, lines: 26 },
] as const;

function pages<T>(all: T[], size: number): T[][] {
  const count = Math.ceil(all.length / size);
  return Array.from({ length: count }, (_, page) => all.slice(page * size, (page + 1) * size));
}

function Tables({ shown, turn }: TournamentProps & { turn: number }) {
  const height = 2.5 + Math.max(...shown.tables.map(({ ids }) => ids.length));
  const room = ({ across, lines }: (typeof LAYOUTS)[number]) => across * Math.floor(lines / height);
  const layout = LAYOUTS.find((each) => room(each) >= shown.tables.length) ?? LAYOUTS[2];
  const all = pages(shown.tables, room(layout));
  return (
    <ul class="table-cards" data-size={layout.size} style={{ "--across": layout.across }}>
      {all[turn % all.length]?.map((table) => (
        <TableCard key={table.number} shown={shown} table={table} />
      ))}
    </ul>
  );
}

export function Screen(props: TournamentProps) {
  const { tournament, shown } = props;
  const { code, phase, join_url: url } = shown;
  const [turn, setTurn] = useState(0);
  useEffect(() => setTurn(0), [phase]);
  useInterval(TURN_OVER, () => setTurn(turn + 1), phase);
  const tonight = pages(anyResult(shown) ? tonightRows(shown) : [], ROWS);
  const season = pages(phase === "lobby" || phase === "over" ? seasonRows(shown) : [], ROWS);
  const page = turn % (tonight.length + season.length);
  const rows = [...tonight, ...season][page];
  const names = contenders(shown).map(({ name }) => name);
  const listed = pages(names, rows ? NAMES.large : NAMES.most);
  const ticket = (
    <Ticket path={`tournaments/${code}`} code={code} url={url} note={t("invite.scan")} />
  );
  return (
    <main class="page tournament-screen" data-phase={phase}>
      <header class="spread">
        <div>
          <h1>{shown.name}</h1>
          <p>{tournament.trouble.value ? t("reconnecting") : stageText(shown)}</p>
          <TimeLeft shown={shown} />
        </div>
        {phase !== "lobby" && phase !== "over" && ticket}
      </header>
      {phase === "lobby" && ticket}
      {phase === "lobby" && (
        <section class="panel stack arrivals" data-many={names.length > NAMES.large || !!rows}>
          <small>{rulesLine(shown.rules)}</small>
          <Names names={listed[turn % listed.length] ?? []} />
        </section>
      )}
      {phase === "over" && <Podium shown={shown} />}
      {(phase === "playing" || phase === "between") && <Tables {...props} turn={turn} />}
      {rows && (
        <section class="panel leaders">
          <h2>{t(page < tonight.length ? "standings" : "tour.season")}</h2>
          <Ranking rows={rows} />
        </section>
      )}
    </main>
  );
}
