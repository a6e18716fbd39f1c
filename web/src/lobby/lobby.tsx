import { Button, PageLink } from "../controls/buttons";
import { tablePage } from "../page/pages";
import { ON_SITE } from "../page/site";
import { resultText } from "../play/result";
import { company, dealtIn, playerById } from "../protocol/reading";
import { RulesInBrief } from "../rules";
import { NextRules } from "../rules/changes";
import { presetLine } from "../rules/rules-text";
import { StandingsBoard } from "../standings";
import { useStandings } from "../standings/use-standings";
import type { TableProps } from "../table/props";
import { listText, t } from "../words";
import { Invite } from "./invite";
import { MorePlayers } from "./more-players";
import { Roster } from "./roster";
import { durationText } from "./table-settings";
import "./lobby.css";

/** The host's button, and for everyone else the name of who must press it. */
export function StartButton({ table, state }: TableProps) {
  const again = state.game > 0;
  if (state.host === null) return <p class="awaiting">{t("lobby.noHost")}</p>;
  if (!table.hosting) {
    const { name } = playerById(state, state.host);
    return <p class="awaiting">{t(again ? "lobby.waitAgain" : "lobby.wait", { name })}</p>;
  }
  const enough = dealtIn(state).length > 1;
  const missing = company(state).flatMap(({ name, tonight }) => (tonight ? [] : [name]));
  let note = again || ON_SITE ? "" : t("lobby.yours");
  if (missing.length > 2) note = t("lobby.without.many", { n: missing.length });
  else if (missing.length) note = t("lobby.without", { names: listText(missing) });
  if (!enough) note = t("lobby.alone");
  return (
    <Button
      kind="main"
      off={!enough || !table.connected.value}
      onClick={() => table.send({ type: "start" })}
    >
      {t(again ? "rematch" : "start")}
      {note && <small>{note}</small>}
    </Button>
  );
}

/** The table as the group's home: its standings, and for the host its name. */
function TableHome({ table, state, open }: TableProps) {
  const ranked = (state.game > 0 || state.players.some(({ wins }) => wins)) && table.role !== "tv";
  const nameless = table.hosting && !state.settings.name;
  if (!ranked && !nameless) return null;
  return (
    <div class="pair">
      {ranked && (
        <Button icon="trophy" onClick={() => open("standings")}>
          {t("standings")}
        </Button>
      )}
      {nameless && (
        <Button
          kind={ranked ? "plain" : "quiet"}
          icon="pencil"
          onClick={() => open("table.name.give")}
        >
          {t("table.name.give")}
        </Button>
      )}
    </div>
  );
}

export function Lobby(props: TableProps) {
  const { table, state, open } = props;
  const { rules, roll_seats, clock, hints } = state.settings;
  const notes = [
    t(roll_seats ? "lobby.rolled" : "lobby.asListed"),
    clock && t("lobby.clock", { time: durationText(clock) }),
    hints && t("lobby.odds"),
    t("lobby.shown"),
  ];
  const { standings } = useStandings(table.role === "tv" ? state.code : null, state);
  const roster = <Roster {...props} />;
  // A guest has just used the QR code, and has more need of the rules.
  const guest = table.seated && !table.hosting;
  return (
    <main class="stack lobby" data-invites={!ON_SITE} data-board={Boolean(standings?.games)}>
      {!guest && !ON_SITE && <Invite {...props} />}
      <section class="panel stack company">
        <h2>{t("lobby.players", { n: dealtIn(state).length })}</h2>
        {state.phase === "over" && (
          <p class="last-result">
            {t("game.number", { n: state.game })}: {resultText(state)}
          </p>
        )}
        {table.seated ? <MorePlayers {...props}>{roster}</MorePlayers> : roster}
        <TableHome {...props} />
        {table.role === "spectator" && (
          <PageLink to={tablePage(state.code)} replace>
            {t("join.sit")}
          </PageLink>
        )}
      </section>
      <section class="panel stack terms">
        <NextRules state={state} />
        <h2>{presetLine(rules)}</h2>
        <RulesInBrief rules={rules} />
        <small>{notes.filter(Boolean).join(" ")}</small>
        {table.hosting && (
          <div class="pair">
            <Button icon="book" onClick={() => open("rules.change")}>
              {t("rules.change")}
            </Button>
            <Button icon="sliders" onClick={() => open("settings")}>
              {t("settings")}
            </Button>
          </div>
        )}
      </section>
      {guest && !ON_SITE && <Invite {...props} />}
      {standings && standings.games > 0 && <StandingsBoard standings={standings} state={state} />}
      <div class="start">
        <StartButton {...props} />
      </div>
    </main>
  );
}
