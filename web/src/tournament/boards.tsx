/** The tables and the rankings, as phones and the shared screen both show them. */

import type { ComponentChildren } from "preact";
import { Icon } from "../art/icon";
import { DiceCount } from "../play/dice-count";
import type { TableShown, TournamentShown } from "../protocol/generated";
import { t, tenthsText } from "../words";
import { contenders, tableText } from "./reading";
import "./boards.css";

interface CardProps {
  shown: TournamentShown;
  table: TableShown;
  round?: number;
  children?: ComponentChildren;
}

function stateText({ places, code, started }: TableShown): string {
  if (places) return t("tour.table.done");
  return t(code ? (started ? "tour.table.on" : "tour.table.sitting") : "cups");
}

function Seat({ table, seat }: { table: TableShown; seat: number }) {
  const { ids, out, places, started, present, dice, code } = table;
  const tapped = out.indexOf(ids[seat] ?? 0);
  const place = places ? places[seat] : tapped >= 0 && ids.length - tapped;
  const gone = places ? !place : tapped >= 0 || (started && !dice[seat]);
  return (
    <li data-won={place === 1} data-gone={gone}>
      <span class="name">{table.players[seat]}</span>
      {place === 1 && <Icon name="crown" />}
      {place !== false && <b>{place || "–"}</b>}
      {!places && started && <DiceCount dice={dice[seat] ?? 0} won={0} />}
      {!places && code && !started && present[seat] && (
        <span role="img" aria-label={t("tour.seated")}>
          <Icon name="tick" />
        </span>
      )}
    </li>
  );
}

export function TableCard({ shown, table, round, children }: CardProps) {
  const rank = (seat: number) => table.places?.[seat] || table.ids.length + 1;
  const seats = [...table.ids.keys()].sort((a, b) => rank(a) - rank(b));
  return (
    <li class="stack table-card" data-done={Boolean(table.places)}>
      <header class="spread">
        <h3>{tableText(shown, table, round)}</h3>
        <small>{stateText(table)}</small>
      </header>
      <ul class="lines grow">
        {seats.map((seat) => (
          <Seat key={seat} table={table} seat={seat} />
        ))}
      </ul>
      {children}
    </li>
  );
}

interface Row {
  id: number;
  place: number;
  name: string;
  points: number;
  note: string;
}

export const tonightRows = (shown: TournamentShown): Row[] =>
  contenders(shown).map((each, index) => ({
    ...each,
    place: index + 1,
    note: each.final ? t("tour.final") : each.away ? t("tour.away") : "",
  }));

export const seasonRows = ({ season }: TournamentShown): Row[] =>
  season.map((each) => ({ ...each, note: t("tour.nights", { n: each.nights }) }));

export function Ranking({ rows, me }: { rows: Row[]; me?: number }) {
  return (
    <ol class="lines ruled points-table">
      {rows.map(({ id, place, name, points, note }) => (
        <li key={id} aria-current={id === me || undefined}>
          <span class="place">{place}</span>
          <span class="name">{name}</span>
          <small>{note}</small>
          <b>{tenthsText(points)}</b>
        </li>
      ))}
    </ol>
  );
}

export function Names({ names }: { names: string[] }) {
  return (
    <ul class="signed-up">
      {names.map((name) => (
        <li key={name} class="name">
          {name}
        </li>
      ))}
    </ul>
  );
}

export function Podium({ shown }: { shown: TournamentShown }) {
  const [winner, ...next] = shown.players.slice(0, 3);
  return (
    <section class="centred panel champion">
      <Icon name="crown" />
      <h2>{t("tour.winner", { name: winner?.name ?? "" })}</h2>
      {next.map(({ id, place, name }) => (
        <p key={id}>
          {place}. <bdi>{name}</bdi>
        </p>
      ))}
    </section>
  );
}

export function TimeLeft({ shown: { seconds_left: left } }: { shown: TournamentShown }) {
  if (left === null) return null;
  return (
    <p class="time-left" data-up={!left}>
      {left ? t("tour.time", { n: Math.ceil(left / 60) }) : t("tour.time.up")}
    </p>
  );
}
