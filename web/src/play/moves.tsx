import type { ComponentChildren } from "preact";
import { Die } from "../art/die";
import type { State } from "../protocol/generated";
import { moveOf, moveText } from "../protocol/reading";
import type { Table } from "../table/table";
import { bidText, faceText, lookUp, t } from "../words";
import { Pager } from "./pager";
import { type Picker, usePicker } from "./picker";
import { useShortcuts } from "./shortcuts";
import { SideCall, sitsAside } from "./side-call";
import { Status } from "./status";

const FACES = [1, 2, 3, 4, 5, 6];
/** The call whose button stands away from the rest, so that a slip cannot hit it. */
const APART = "doubt";

function noteOn(call: string, hand: State): string {
  if (call !== "parry") return lookUp(`move.${call}.note`);
  if (hand.parry_wins_die) return t("move.parry.wins");
  return t(hand.parry_wins_if_doubted ? "move.parry.doubted" : "move.parry.nothing");
}

function Counts({ picker }: { picker: Picker }) {
  const { bid } = picker;
  return (
    <fieldset class="picker counts" data-quick aria-label={t("pick.count")}>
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

function Faces({ picker, wild }: { picker: Picker; wild: boolean }) {
  return (
    <fieldset class="picker faces" data-quick aria-label={t("pick.face")}>
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          aria-label={faceText(face)}
          aria-pressed={face === picker.bid?.face}
          aria-disabled={!picker.offers(undefined, face)}
          onClick={() => picker.pickFace(face)}
        >
          <Die face={face} wild={wild} />
        </button>
      ))}
    </fieldset>
  );
}

/** Off turn the moves keep their place and their focus, and are only marked as unavailable. Side
 * calls take the place of the pickers, so a tap that is late for one can play no move. */
export function Moves({ table, hand }: { table: Table; hand: State }) {
  return (
    <MovePanel
      hand={hand}
      ready={table.connected.value && !table.moving.value}
      onMove={(move) => table.move(hand, move)}
      aside={sitsAside(table, hand) && <SideCall table={table} state={hand} />}
    />
  );
}

interface Props {
  hand: State;
  ready: boolean;
  onMove: (move: string) => void;
  aside?: ComponentChildren;
}

export function MovePanel({ hand, ready, onMove, aside }: Props) {
  const picker = usePicker(hand);
  const can = (move: string) => ready && hand.legal.includes(move);
  const play = (move: string) => can(move) && onMove(move);
  useShortcuts(picker, hand.calls, play);
  const { bid } = picker;
  const mine = hand.legal.length > 0;
  const callButton = (call: string) => {
    const note = hand.legal.includes(call) && noteOn(call, hand);
    return (
      <button
        key={call}
        type="button"
        class={`button ${call === APART ? "danger" : "teal"} ${call}`}
        aria-disabled={!can(call)}
        onClick={() => play(call)}
      >
        <b>{moveText(call)}</b>
        {note && <small>{note}</small>}
      </button>
    );
  };
  return (
    <section class="moves" aria-label={t("move")} data-mine={mine}>
      <div class="calls">
        {hand.calls.filter((call) => call === APART).map(callButton)}
        <Status state={hand} />
        {hand.calls.filter((call) => call !== APART).map(callButton)}
      </div>
      {aside || (
        <>
          <Counts picker={picker} />
          <Faces picker={picker} wild={hand.wild} />
        </>
      )}
      <button
        type="button"
        class="button main place-bid"
        data-means={`bid at ${hand.step}`}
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
