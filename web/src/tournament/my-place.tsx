/** What a player's phone says to do now. */

import { useEffect, useState } from "preact/hooks";
import { Button, PageLink } from "../controls/buttons";
import { NameForm } from "../controls/name-form";
import { Pending } from "../controls/pending";
import { tablePage } from "../page/pages";
import { myName } from "../page/preferences";
import { go } from "../page/route";
import { buzz, sound } from "../page/sound";
import type { Ranked, TableShown } from "../protocol/generated";
import { rulesLine } from "../rules/rules-text";
import type { Table } from "../table/table";
import { forget, noteVisit, visits, visitTo } from "../table/visits";
import { listText, t, tenthsText } from "../words";
import { WhoIsOut } from "./manage-table";
import { overview } from "./memory";
import { contenders, isFinal, stillPlaying, tableText } from "./reading";
import type { Tournament, TournamentProps } from "./tournament";

type Props = TournamentProps & { table?: Table };

export const myTable = ({ tournament: { me }, shown }: TournamentProps) =>
  me && shown.tables.find(({ ids }) => ids.includes(me.id));

export const hasSatDown = (tournament: Tournament, table: string) =>
  visitTo(table).held === tournament.mine.value.me?.token;

function sitDown(tournament: Tournament, table: string): void {
  const token = tournament.mine.value.me?.token ?? "";
  // Or a season of tables would push the player's own out of the browser's memory.
  for (const old of visits()) if (old.tournament === tournament.code) forget(old.code);
  noteVisit(table, { tokens: [token], held: token, tournament: tournament.code });
  tournament.note({});
}

function watch(tournament: Tournament, table: string): void {
  noteVisit(table, { tournament: tournament.code });
  go(tablePage(table, "spectator"));
}

function Join({ tournament, shown }: TournamentProps) {
  const [wanted, want] = useState(!tournament.organising);
  const join = (name: string) => {
    myName.value = name;
    return tournament.join(name);
  };
  if (!wanted) {
    return (
      <Button icon="plus" onClick={() => want(true)}>
        {t("tour.join.too")}
      </Button>
    );
  }
  return (
    <section class="panel stack">
      <p>
        {t(shown.phase === "lobby" ? "tour.join.help" : "tour.join.late")}
        <small>{rulesLine(shown.rules)}</small>
      </p>
      <NameForm
        action={t("tour.join")}
        initial={myName.value}
        onName={join}
        ifTaken={() => <small>{t("tour.join.taken")}</small>}
      />
    </section>
  );
}

function OnPhones({ tournament, table, mine }: Props & { mine: TableShown }) {
  const state = table?.stage.shown.value;
  if (!table) {
    return (
      <Button kind="main" onClick={() => sitDown(tournament, mine.code ?? "")}>
        {t("tour.sit")}
      </Button>
    );
  }
  if (!table.links.value.length) return <Pending problem="bad_token" />;
  if (state?.phase === "playing") {
    const back = () => {
      overview.value = false;
    };
    return (
      <Button kind="main" onClick={back}>
        {t("back.table")}
      </Button>
    );
  }
  const missing = state?.phase === "lobby" ? state.players.filter(({ present }) => !present) : [];
  const names = listText(missing.map(({ name }) => name));
  return <p role="status">{missing.length ? t("tour.waiting", { names }) : t("loading")}</p>;
}

function AtMyTable(props: Props & { mine: TableShown; me: Ranked }) {
  const { tournament, shown, mine, me, table } = props;
  useEffect(() => {
    if (table) return;
    scrollTo(0, 0);
    sound("turn");
    buzz();
  }, []);
  const names = listText(mine.players.filter((_, seat) => mine.ids[seat] !== me.id));
  return (
    <>
      <h2 class="headline" aria-live="polite">
        {tableText(shown, mine)}
      </h2>
      <p>{t(mine.code ? "tour.with" : "tour.with.cups", { names })}</p>
      {mine.code ? (
        <OnPhones {...props} />
      ) : (
        <WhoIsOut tournament={tournament} round={shown.round} table={mine} />
      )}
    </>
  );
}

function Afterwards(props: TournamentProps & { mine?: TableShown; me: Ranked }) {
  const { tournament, shown, mine, me } = props;
  const field = contenders(shown);
  const place = mine?.places?.[mine.ids.indexOf(me.id)];
  // The ranking waits while any table is at its last reveal, so one's own place can come first.
  const placed = place ? t("tour.placed", { n: place }) : "";
  const [busy, last] = [stillPlaying(shown), mine?.out.at(-1)];
  const final = isFinal(shown, shown.round) ? busy[0] : undefined;
  let next = busy.length ? t("tour.busy", { n: busy.length }) : t("tour.next.soon");
  if (final) next = t("tour.final.on");
  const undo = (table: number, player: number) =>
    tournament.give({ type: "out", round: shown.round, table, player, out: false });
  return (
    <>
      <h2 class="headline" aria-live="polite">
        {me.games || me.final
          ? t("tour.standing", { n: field.indexOf(me) + 1, of: field.length })
          : placed || t("tour.in", { name: me.name })}
      </h2>
      {me.games > 0 && (
        <p>
          {t("tour.points.mine", { points: tenthsText(me.points) })} {placed}
        </p>
      )}
      {shown.phase !== "over" && (
        <p class="note">
          {me.away ? t("tour.away.me") : shown.round ? next : t("tour.next.first")}
        </p>
      )}
      {mine && last !== undefined && (
        <Button kind="quiet" icon="again" onClick={() => undo(mine.number, last)}>
          {t("cups.undo")}
        </Button>
      )}
      {mine?.code && mine.started && hasSatDown(tournament, mine.code) && (
        <PageLink to={{ page: "review", code: mine.code, game: 1 }} icon="chart">
          {t("over.review")}
        </PageLink>
      )}
      {final?.started && (
        <Button icon="eye" onClick={() => watch(tournament, final.code ?? "")}>
          {t("tour.final.watch")}
        </Button>
      )}
      {shown.phase !== "over" && (!final || me.away) && (
        <Button
          kind={me.away ? "main" : "quiet"}
          onClick={() => tournament.give({ type: "away", player: me.id, away: !me.away })}
        >
          {t(me.away ? "tour.back.me" : "tour.leave.me")}
        </Button>
      )}
    </>
  );
}

export function MyPlace(props: Props) {
  const [{ me }, mine] = [props.tournament, myTable(props)];
  if (!me) return props.shown.phase === "over" ? null : <Join {...props} />;
  return (
    <section class="panel stack my-place">
      {mine && !mine.places && !me.away ? (
        <AtMyTable key={props.shown.round} {...props} mine={mine} me={me} />
      ) : (
        <Afterwards {...props} mine={mine} me={me} />
      )}
    </section>
  );
}
