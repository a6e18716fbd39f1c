import { BooksSheet } from "../books";
import { Button, Confirm } from "../controls/buttons";
import { NameForm } from "../controls/name-form";
import { Sheet, Urgent } from "../controls/sheet";
import { Lessons } from "../lessons/lessons";
import { Invite } from "../lobby/invite";
import { Roster } from "../lobby/roster";
import { TableSettings } from "../lobby/table-settings";
import { ON_SITE } from "../page/site";
import { History } from "../play/history";
import { HintSheet } from "../practice";
import type { State } from "../protocol/generated";
import { countdown, people } from "../protocol/reading";
import { RevealScene } from "../reveal/reveal-scene";
import { RulesEditor, RulesInFull } from "../rules";
import { playsAlone } from "../solo/speed";
import { homeRules } from "../solo/start";
import { StandingsSheet } from "../standings";
import { t } from "../words";
import { isAwaited, TableCall } from "./call-back";
import { Leave } from "./leave";
import { Menu } from "./menu";
import { MoveSeat } from "./move-seat";
import { Notices } from "./notices";
import { PastGames } from "./past-games";
import type { SheetName, TableProps } from "./props";
import { claimSeat, Recover } from "./recover";
import { absenteeNamed } from "./seat-request";
import { NameTable } from "./table-name";

function Stop({ table, open }: TableProps) {
  const stop = () => table.send({ type: "stop" }) && open(null);
  return <Confirm text={t("stop.warning")} yes={t("stop")} onYes={stop} />;
}

/** Those who could be made the host. */
const heirs = (state: State) =>
  people(state).filter(({ id, present, program }) => id !== state.host && present && !program);

/** With the changes of seat that are too rare for the menu. */
function Players(props: TableProps) {
  const { table, state, open } = props;
  return (
    <>
      <Roster {...props} />
      {table.hosting && !ON_SITE && heirs(state).length > 0 && (
        <Button icon="crown" onClick={() => open("host.hand")}>
          {t("host.hand")}
        </Button>
      )}
      {table.seated && !state.guided && !state.hostless && !ON_SITE && (
        <Button icon="phone" onClick={() => open("moveSeat")}>
          {t("moveSeat")}
        </Button>
      )}
    </>
  );
}

function HandHost({ table, state, open }: TableProps) {
  return (
    <>
      <p>{t("host.hand.help")}</p>
      {heirs(state).map(({ id, name }) => (
        <Button
          key={id}
          icon="crown"
          onClick={() => table.send({ type: "hand_host", player: id }) && open(null)}
        >
          {t("host.hand.to", { name })}
        </Button>
      ))}
    </>
  );
}

function AddPerson(props: TableProps) {
  const { table, state, open } = props;
  const reclaim = (name: string) => {
    const player = absenteeNamed(state, name);
    return (
      player && (
        <Button icon="again" onClick={() => claimSeat(props, player)}>
          {t("join.itsMe", { name: player.name })}
        </Button>
      )
    );
  };
  const add = (name: string) => table.join(name).then(() => open(null));
  return (
    <>
      <p>{t("pass.help")}</p>
      <NameForm label={t("name.theirs")} action={t("pass.add")} onName={add} ifTaken={reclaim} />
    </>
  );
}

function LastReveal({ state }: TableProps) {
  const reveal = state.last_reveal;
  if (!reveal) return null;
  const lifted = { reveal, counted: state.counted, sideCalls: state.reads };
  return <RevealScene state={state} showing={{ ...lifted, beat: "settle", soFar: reveal.found }} />;
}

function Rules({ state }: TableProps) {
  return <RulesInFull rules={state.phase === "playing" ? state.rules : state.settings.rules} />;
}

function ChangeRules({ table, state }: TableProps) {
  const choose = (rules: State["rules"]) => {
    if (table.send({ type: "configure", rules })) homeRules.value = rules;
  };
  return <RulesEditor rules={state.settings.rules} onChange={choose} />;
}

function Standings(props: TableProps) {
  return (
    <>
      <StandingsSheet {...props} />
      {props.table.role !== "tv" && (
        <Button shape="row" icon="book" onClick={() => props.open("books")}>
          {t("books")}
          <small>{t(props.table.hosting ? "books.note.host" : "books.note")}</small>
        </Button>
      )}
    </>
  );
}

const SHEETS = {
  menu: Menu,
  rules: Rules,
  "rules.change": ChangeRules,
  lessons: Lessons,
  settings: TableSettings,
  players: Players,
  invite: Invite,
  history: History,
  "reveal.last": LastReveal,
  hint: HintSheet,
  games: PastGames,
  standings: Standings,
  books: BooksSheet,
  "table.name.give": NameTable,
  "pass.title": AddPerson,
  "request.mine": Recover,
  moveSeat: MoveSeat,
  "host.hand": HandHost,
  leave: Leave,
  stop: Stop,
} satisfies Record<SheetName, unknown>;

export function Sheets({ name, ...props }: TableProps & { name: SheetName }) {
  const Body = SHEETS[name];
  const close = () => props.open(null);
  const done = (
    <Button kind="main" onClick={close}>
      {t("done")}
    </Button>
  );
  // Bots will wait, unless there is a clock.
  const called = isAwaited(props) && (!playsAlone(props.state) || countdown(props.state, "clock"));
  const notices = (
    <Notices {...props}>
      {called && (
        <TableCall {...props}>
          <Button kind="main" onClick={close}>
            {t("back.table")}
          </Button>
        </TableCall>
      )}
    </Notices>
  );
  return (
    <Urgent.Provider value={notices}>
      <Sheet
        key={name}
        title={t(name)}
        onClose={close}
        action={(name === "rules.change" || name === "settings") && done}
      >
        <Body {...props} />
      </Sheet>
    </Urgent.Provider>
  );
}
