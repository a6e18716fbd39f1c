import { Button, IconButton } from "../controls/buttons";
import { soundOn } from "../page/preferences";
import { wide } from "../page/screen";
import { audible, sound } from "../page/sound";
import { Box } from "../play/box";
import { t } from "../words";
import type { TableProps } from "./props";
import { ReactButton } from "./reactions";
import { tableTitle } from "./table-name";
import "../controls/top-bar.css";

export function TopBar(props: TableProps) {
  const { table, state, open } = props;
  const playing = state.phase === "playing";
  const { name } = state.settings;
  return (
    <header class="top-bar">
      <IconButton icon="menu" label={t("menu")} onClick={() => open("menu")} />
      <h1>
        {playing ? t("round", { n: state.round }) : tableTitle(state.code, name)}
        {playing && name && wide.value && <span class="note"> · {name}</span>}
      </h1>
      {table.role === "tv" && soundOn.value && !audible.value && (
        <Button kind="quiet" icon="mute" onClick={() => sound("turn")}>
          {t("tv.sound")}
        </Button>
      )}
      {playing && !wide.value && <Box state={state} />}
      {state.phase !== "lobby" && (
        <IconButton
          icon="again"
          label={t("reveal.last")}
          off={!state.last_reveal}
          onClick={() => open("reveal.last")}
        />
      )}
      {table.seated && <ReactButton {...props} />}
      <IconButton icon="help" label={t("rules")} onClick={() => open("rules")} />
    </header>
  );
}
