import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Avatar } from "../art/avatar";
import { Button, IconButton } from "../controls/buttons";
import { ON_SITE } from "../page/site";
import { DiceCount } from "../play/dice-count";
import type { Player, State } from "../protocol/generated";
import { company, dealtIn, playerById } from "../protocol/reading";
import { habitText } from "../solo/characters";
import type { TableProps } from "../table/props";
import { Reaction } from "../table/reactions";
import { claimSeat } from "../table/recover";
import { absentees } from "../table/seat-request";
import { lookUp, t } from "../words";
import "./roster.css";

const isInGame = (state: State, { id }: Player) =>
  state.phase === "playing" && state.seats.includes(id);

const isLeftOut = (state: State, player: Player) => !player.tonight && !isInGame(state, player);

function presenceOf(state: State, player: Player): (string | false)[] {
  if (isLeftOut(state, player)) return [t("presence.notTonight")];
  return [
    player.stand_in ? t("presence.standIn") : !player.bot && !player.present && t("presence.away"),
    state.phase === "playing" && !isInGame(state, player) && t("presence.next"),
  ];
}

function notesOn({ table, state }: TableProps, player: Player): string {
  const notes = [
    player.id === state.me && t("you"),
    !ON_SITE && table.passed.value && table.linkOf(player.id) && t("pass.here"),
    player.id === state.host && t("host"),
    player.bot && `${t("bot")} · ${lookUp(`level.${player.bot}`, player.bot)}`,
    ...presenceOf(state, player),
    player.wins > 0 && t("wins", { n: player.wins }),
  ];
  return notes.filter(Boolean).join(" · ");
}

type RowProps = TableProps & { player: Player };

function Actions({ player, askFirst, ...props }: RowProps & { askFirst: () => void }) {
  const { table, state } = props;
  const { id, name } = player;
  if (table.role === "spectator" && absentees(state).includes(player))
    return <Button onClick={() => claimSeat(props, player)}>{t("request.ask")}</Button>;
  if (!table.hosting) return null;
  const inGame = isInGame(state, player);
  const order = company(state).map((each) => each.id);
  const place = order.indexOf(id);
  const moveUp = () => {
    order.splice(place - 1, 0, ...order.splice(place, 1));
    table.send({ type: "arrange", order });
  };
  return (
    <>
      {state.phase !== "playing" && !state.settings.roll_seats && (
        <IconButton icon="up" label={t("roster.up", { name })} off={place === 0} onClick={moveUp} />
      )}
      {inGame && !player.bot && !player.stand_in && (
        <IconButton
          icon="bot"
          label={t("roster.toBot", { name })}
          onClick={() => table.send({ type: "hand_to_bot", player: id })}
        />
      )}
      {id !== state.host && !(inGame && player.bot) && player.stand_in !== "left" && (
        <IconButton
          icon="close"
          label={t("roster.remove", { name })}
          onClick={player.bot ? () => table.send({ type: "remove", player: id }) : askFirst}
        />
      )}
    </>
  );
}

function Removal({ table, state, player, done }: RowProps & { done: () => void }) {
  const { id, name } = player;
  const inGame = state.phase === "playing" && (state.dice[state.seats.indexOf(id)] ?? 0) > 0;
  const question = t(inGame ? "roster.sure" : "roster.sure.idle", { name });
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    box.current?.querySelector("button")?.focus();
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <fieldset ref={box} class="removal" aria-label={question}>
      <p>{question}</p>
      <div class="pair">
        <Button onClick={done}>{t("cancel")}</Button>
        <Button kind="danger" onClick={() => table.send({ type: "remove", player: id }) && done()}>
          {t("roster.remove.yes")}
        </Button>
      </div>
    </fieldset>
  );
}

export function Roster(props: TableProps) {
  const { table, state } = props;
  const playing = state.phase === "playing";
  const seated = playing ? state.seats.map((id) => playerById(state, id)) : [];
  // Those who are missing go last, unless the list is the order of the seats.
  const first = state.settings.roll_seats ? dealtIn(state) : [];
  const players = [...new Set([...seated, ...first, ...company(state)])];
  // A request for a seat has a connection of its own.
  const watching = state.spectators - state.requests.filter(({ line }) => !line).length;
  const [removing, setRemoving] = useState<number | null>(null);
  const asked = () => {
    // Back to the button that asked, which stands just before the question.
    const row = document.querySelector(".removal")?.previousElementSibling;
    (row as HTMLElement | null)?.focus();
    setRemoving(null);
  };
  return (
    <>
      {table.role === "spectator" && players.length > 0 && <p class="note">{t("request.help")}</p>}
      <ol class="lines roster" data-many={players.length > 10}>
        {players.map((player, seat) => (
          <li
            key={player.id}
            data-asking={removing === player.id}
            data-tonight={!isLeftOut(state, player)}
          >
            <Avatar player={player} />
            <Reaction table={table} player={player.id} />
            <span class="who">
              <span class="name">{player.name}</span>
              <small>{notesOn(props, player)}</small>
              {player.bot && player.style && table.role !== "tv" && (
                <small class="habit">{habitText(player.style, player.bot)}</small>
              )}
            </span>
            {seat < seated.length && (
              <DiceCount dice={state.dice[seat] ?? 0} won={state.won[seat] ?? 0} />
            )}
            <Actions {...props} player={player} askFirst={() => setRemoving(player.id)} />
            {removing === player.id && table.hosting && player.stand_in !== "left" && (
              <Removal {...props} player={player} done={asked} />
            )}
          </li>
        ))}
      </ol>
      {table.role !== "tv" && players.some((player) => isLeftOut(state, player)) && (
        <small>{t("roster.notDealt")}</small>
      )}
      {watching > 0 && table.role !== "tv" && (
        <div class="spread spectators">
          <small>{t("spectators", { n: watching })}</small>
          {table.hosting && (
            <Button
              kind="quiet"
              icon="close"
              onClick={() => table.send({ type: "clear_spectators" })}
            >
              {t("spectators.clear")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
