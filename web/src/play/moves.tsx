import { Die } from "../art/die";
import type { State } from "../protocol/generated";
import { moveOf } from "../protocol/reading";
import type { Table } from "../table/table";
import { bidText, faceText, t } from "../words";
import { Pager } from "./pager";
import { type Picker, usePicker } from "./picker";
import { useShortcuts } from "./shortcuts";
import { Status } from "./status";

const FACES = [1, 2, 3, 4, 5, 6];

function Counts({ picker }: { picker: Picker }) {
  const { bid } = picker;
  return (
    <fieldset class="picker counts" aria-label={t("pick.count")}>
      {picker.paged && <Pager picker={picker} way={-1} />}
      {picker.counts.map((count, place) => (
        <button
          key={place}
          type="button"
          aria-pressed={count === bid?.count}
          aria-disabled={!picker.offers(count)}
          onClick={() => picker.pickCount(count)}
        >
          {count}
        </button>
      ))}
      {picker.paged && <Pager picker={picker} way={1} />}
    </fieldset>
  );
}

/** Every button keeps its place and its focus off turn, and is only marked as unavailable. */
export function Moves({ table, hand }: { table: Table; hand: State }) {
  const picker = usePicker(hand);
  const ready = table.connected.value && !table.moving.value;
  const can = (move: string) => ready && hand.legal.includes(move);
  const play = (move: string) => can(move) && table.move(hand, move);
  useShortcuts(picker, play);
  const { bid } = picker;
  const mine = hand.legal.length > 0;
  const second = "supply" in hand.rules ? "parry" : hand.rules.calza ? "calza" : null;
  const parryNote = hand.parry_wins_die ? "move.parry.wins" : "move.parry.nothing";
  return (
    <section class="moves" aria-label={t("move")} data-mine={mine}>
      <div class="calls">
        <button
          type="button"
          class="button danger doubt"
          aria-disabled={!can("doubt")}
          onClick={() => play("doubt")}
        >
          <b>{t("move.doubt")}</b>
        </button>
        <Status state={hand} />
        {second && (
          <button
            type="button"
            class={`button teal ${second}`}
            aria-disabled={!can(second)}
            onClick={() => play(second)}
          >
            <b>{t(`call.${second}`)}</b>
            {hand.legal.includes(second) && (
              <small>{t(second === "parry" ? parryNote : "move.calza.note")}</small>
            )}
          </button>
        )}
      </div>
      <Counts picker={picker} />
      <fieldset class="picker faces" aria-label={t("pick.face")}>
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={faceText(face)}
            aria-pressed={face === bid?.face}
            aria-disabled={!picker.offers(undefined, face)}
            onClick={() => picker.pickFace(face)}
          >
            <Die face={face} wild={hand.wild} />
          </button>
        ))}
      </fieldset>
      <button
        type="button"
        class="button main place-bid"
        aria-disabled={!bid || !ready}
        onClick={() => bid && play(moveOf(bid))}
      >
        {bid
          ? t("move.bid", { bid: bidText(bid) })
          : t(mine && !hand.lesson ? "move.noRaise" : "move.bid.idle")}
      </button>
    </section>
  );
}
