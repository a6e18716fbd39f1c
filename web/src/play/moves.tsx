import type { ComponentChildren } from "preact";
import { Die } from "../art/die";
import { Icon } from "../art/icon";
import type { State } from "../protocol/generated";
import { moveOf, moveText, onTurn, wordOf } from "../protocol/reading";
import type { Table } from "../table/table";
import { bidText, faceText, lookUp, t } from "../words";
import { sharedCall } from "./callers";
import { lookOf, placed } from "./calls";
import { Pager } from "./pager";
import { type Picker, usePicker } from "./picker";
import { useShortcuts } from "./shortcuts";
import { makesSideCalls, SideCallButtons } from "./side-call";
import { Status } from "./status";
import "./moves.css";

const FACES = [1, 2, 3, 4, 5, 6];

function noteOn(call: string, hand: State): string {
  if (call !== "parry") return lookUp(`move.${call}.${wordOf(hand.claim) ?? "note"}`);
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
export function Moves({ table, hand, cover }: { table: Table; hand: State; cover: () => void }) {
  // Someone else at this phone may make it. They say who they are once the cup is covered.
  const theirs = sharedCall(table, hand);
  return (
    <MovePanel
      hand={hand}
      theirs={theirs}
      ready={table.connected.value && !table.moving.value}
      onMove={(move) => (move === theirs ? cover() : table.move(hand, move))}
      aside={makesSideCalls(table, hand) && <SideCallButtons table={table} state={hand} />}
    />
  );
}

interface Props {
  hand: State;
  /** A call to offer beside the hand's own. */
  theirs?: string;
  ready: boolean;
  onMove: (move: string) => void;
  aside?: ComponentChildren;
}

export function MovePanel({ hand, theirs, ready, onMove, aside }: Props) {
  const picker = usePicker(hand);
  const mine = onTurn(hand);
  const offered = (move: string) => hand.legal.includes(move) || move === theirs;
  const can = (move: string) => ready && offered(move);
  const play = (move: string) => can(move) && onMove(move);
  useShortcuts(picker, hand.calls);
  const { bid } = picker;
  const beckoning = hand.guided ? "beckoning" : "";
  const callButton = (call: string) => {
    const { place, icon } = lookOf(call);
    const note = call === theirs ? t("callers") : offered(call) && noteOn(call, hand);
    return (
      <button
        key={call}
        type="button"
        class={`button tile ${place === "apart" ? "danger" : "teal"} ${call} ${beckoning}`}
        data-place={place}
        data-races={mine && call !== theirs ? undefined : call}
        data-means={`${call} at ${hand.step}`}
        aria-disabled={!can(call)}
        onClick={() => play(call)}
      >
        <b>
          {icon && <Icon look="inline" name={icon} />}
          {moveText(call)}
        </b>
        {note && <small>{note}</small>}
      </button>
    );
  };
  const [beside, opening] = [placed(hand.calls, "beside"), placed(hand.calls, "opening")];
  const opens = mine && !hand.claim && opening.length > 0;
  const choices = placed(hand.legal, "choice");
  return (
    <section class="tray moves" aria-label={t("move")} data-mine={mine}>
      <div class="calls" data-pair={beside.length > 1}>
        {placed(hand.calls, "apart").map(callButton)}
        <Status state={hand} />
        {(opens ? opening : beside).map(callButton)}
      </div>
      {aside ? (
        aside
      ) : choices.length ? (
        <div class="choices">{choices.map(callButton)}</div>
      ) : (
        <>
          <Counts picker={picker} />
          <Faces picker={picker} wild={hand.wild} />
        </>
      )}
      <button
        type="button"
        class={`button main place-bid ${beckoning}`}
        data-means={`bid at ${hand.step}`}
        aria-disabled={!bid || !ready}
        onClick={() => bid && play(moveOf(bid))}
      >
        {bid
          ? t("move.bid", { bid: bidText(bid) })
          : t(mine && hand.claim && !hand.guided ? "move.noRaise" : "move.bid.idle")}
      </button>
    </section>
  );
}
