/** A game with real cups: its players are tapped as they go out. */

import { useState } from "preact/hooks";
import { t } from "../words";
import { Button } from "./buttons";

interface Props<T> {
  players: T[];
  /** In the order that they went out. */
  out: T[];
  nameOf: (player: T) => string;
  onTap: (player: T, out: boolean) => void;
}

export function Knockout<T>({ players, out, nameOf, onTap }: Props<T>) {
  const decided = out.length >= players.length - 1;
  const last = out.at(-1);
  const placeOf = (player: T) =>
    out.includes(player) ? players.length - out.indexOf(player) : decided && 1;
  return (
    <>
      <p role="status">{t(decided ? "cups.decided" : "cups.tap")}</p>
      <div class="menu knockout">
        {players.map((player) => {
          const place = placeOf(player);
          return (
            <Button key={player} off={place !== false} onClick={() => onTap(player, true)}>
              <span class="name">{nameOf(player)}</span>
              <small>{place ? t("cups.place", { n: place }) : t("cups.in")}</small>
            </Button>
          );
        })}
      </div>
      <Button
        kind="quiet"
        icon="again"
        off={last === undefined}
        onClick={() => last !== undefined && onTap(last, false)}
      >
        {t("cups.undo")}
      </Button>
    </>
  );
}

/** For a result that is tapped in whole and then saved, winner first. */
export function ResultForm<T>({
  onSave,
  ...props
}: Pick<Props<T>, "players" | "nameOf"> & { onSave: (order: T[]) => Promise<unknown> }) {
  const [out, setOut] = useState<T[]>([]);
  const [busy, setBusy] = useState(false);
  const left = props.players.filter((player) => !out.includes(player));
  const save = async () => {
    setBusy(true);
    await onSave([...left, ...[...out].reverse()]);
    setBusy(false);
  };
  return (
    <>
      <Knockout
        {...props}
        out={out}
        onTap={(player, goes) => setOut(goes ? [...out, player] : out.slice(0, -1))}
      />
      <Button kind="main" off={busy || left.length > 1} onClick={save}>
        {t("cups.save")}
      </Button>
    </>
  );
}
