import type { IconName } from "../art/icon";
import { Button, PageLink } from "../controls/buttons";
import { bound, LanguageSelect, Toggle } from "../controls/fields";
import { HOME } from "../page/pages";
import { cupShut, shortcutsOn, soundOn } from "../page/preferences";
import { ON_SITE } from "../page/site";
import { keysText } from "../play/shortcuts";
import type { Command } from "../protocol/generated";
import { overview } from "../tournament/memory";
import { type Key, t } from "../words";
import type { SheetName, TableProps } from "./props";
import { absentees } from "./seat-request";

export function Menu({ table, state, open }: TableProps) {
  const playing = state.phase === "playing";
  const ordinary = !state.hostless;
  const stepBack = () => {
    overview.value = true;
  };
  const item = (icon: IconName, label: Key, onClick: () => void, name = "") => (
    <Button shape="row" icon={icon} onClick={onClick}>
      {t(label, { name })}
    </Button>
  );
  const opens = (icon: IconName, sheet: SheetName) => item(icon, sheet, () => open(sheet));
  const send = (command: Command, as?: number) => () => table.send(command, as) && open(null);
  const handOver = table.passed.value ? "roster.toBot" : "away.hand";
  const atPlay = state.players.filter(
    ({ id, stand_in }) =>
      playing && !state.guided && !stand_in && state.seats.includes(id) && table.linkOf(id),
  );
  return (
    <>
      <div class="menu">
        {opens("people", "players")}
        {state.hostless && table.seated && item("trophy", "tour", stepBack)}
        {!ON_SITE && ordinary && opens("link", "invite")}
        {playing && opens("book", "history")}
        {ordinary && opens("trophy", "standings")}
        {ordinary && state.game > 0 && opens("chart", "games")}
        {table.hosting && opens("sliders", "settings")}
        {table.hosting && !playing && opens("pencil", "table.name.give")}
        {table.hosting &&
          playing &&
          !state.paused &&
          item("pause", "pause", send({ type: "pause" }))}
        {table.canResume && item("right", "resume", send({ type: "resume" }))}
        {ordinary &&
          table.role !== "tv" &&
          absentees(state).length > 0 &&
          item("again", table.seated ? "request.here" : "request.mine", () => open("request.mine"))}
        {atPlay.map(({ id, name }) =>
          item("bot", handOver, send({ type: "hand_to_bot", player: id }, id), name),
        )}
        {table.hosting && playing && opens("close", "stop")}
        {ordinary && table.seated && opens("leave", "leave")}
        <PageLink shape="row" to={HOME} icon="home">
          {t("home")}
        </PageLink>
      </div>
      <div>
        <Toggle label={t("sound")} {...bound(soundOn)} />
        {table.seated && (
          <Toggle label={t("cup.keepShut")} note={t("cup.keepShut.note")} {...bound(cupShut)} />
        )}
        {table.seated && (
          <Toggle label={t("keys")} note={keysText(state)} {...bound(shortcutsOn)} />
        )}
        <LanguageSelect />
      </div>
    </>
  );
}
