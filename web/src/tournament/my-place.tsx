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
import { listText, t } from "../words";
import { overview } from "./memory";
import type { Night, NightProps } from "./night";
import { contenders, isFinal, pointsText, stillPlaying, tableText } from "./reading";
import { Taps } from "./table-help";

type Props = NightProps & { table?: Table };

export const myTable = ({ night: { me }, shown }: NightProps) =>
  me && shown.tables.find(({ ids }) => ids.includes(me.id));

export const hasSatDown = (night: Night, table: string) =>
  visitTo(table).held === night.mine.value.me?.token;

function sitDown(night: Night, table: string): void {
  const token = night.mine.value.me?.token ?? "";
  // Or a season of tables would push the player's own out of the browser's memory.
  for (const old of visits()) if (old.tournament === night.code) forget(old.code);
  noteVisit(table, { tokens: [token], held: token, tournament: night.code });
  night.note({});
}

function watch(night: Night, table: string): void {
  noteVisit(table, { tournament: night.code });
  go(tablePage(table, "spectator"));
}

function Join({ night, shown }: NightProps) {
  const [wanted, want] = useState(!night.organising);
  const join = (name: string) => {
    myName.value = name;
    return night.join(name);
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

function Digital({ night, table, mine }: Props & { mine: TableShown }) {
  const state = table?.stage.shown.value;
  if (!table) {
    return (
      <Button kind="main" onClick={() => sitDown(night, mine.code ?? "")}>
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
  const { night, shown, mine, me, table } = props;
  useEffect(() => {
    if (table) return;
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
      {mine.code ? <Digital {...props} /> : <Taps night={night} round={shown.round} table={mine} />}
    </>
  );
}

function Afterwards(props: NightProps & { mine?: TableShown; me: Ranked }) {
  const { night, shown, mine, me } = props;
  const field = contenders(shown);
  const place = mine?.places?.[mine.ids.indexOf(me.id)];
  const [busy, last] = [stillPlaying(shown), mine?.out.at(-1)];
  const final = isFinal(shown, shown.round) ? busy[0] : undefined;
  let next = busy.length ? t("tour.busy", { n: busy.length }) : t("tour.next.soon");
  if (final) next = t("tour.final.on");
  const undo = (table: number, player: number) =>
    night.give({ type: "out", round: shown.round, table, player, out: false });
  return (
    <>
      <h2 class="headline" aria-live="polite">
        {me.games || me.final
          ? t("tour.standing", { n: field.indexOf(me) + 1, of: field.length })
          : t("tour.in", { name: me.name })}
      </h2>
      {me.games > 0 && (
        <p>
          {t("tour.points.mine", { points: pointsText(me.points) })}{" "}
          {place ? t("tour.placed", { n: place }) : ""}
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
      {mine?.code && mine.started && hasSatDown(night, mine.code) && (
        <PageLink to={{ page: "review", code: mine.code, game: 1 }} icon="chart">
          {t("over.review")}
        </PageLink>
      )}
      {final?.started && (
        <Button icon="eye" onClick={() => watch(night, final.code ?? "")}>
          {t("tour.final.watch")}
        </Button>
      )}
      {shown.phase !== "over" && (
        <Button
          kind={me.away ? "main" : "quiet"}
          onClick={() => night.give({ type: "away", player: me.id, away: !me.away })}
        >
          {t(me.away ? "tour.back.me" : "tour.leave.me")}
        </Button>
      )}
    </>
  );
}

export function MyPlace(props: Props) {
  const [{ me }, mine] = [props.night, myTable(props)];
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
