/** The lower half of the screen: a cup and its moves, or the reason that there are none. */

import type { ComponentChildren } from "preact";
import { Button, IconButton, PageLink } from "../controls/buttons";
import { tablePage } from "../page/pages";
import type { State } from "../protocol/generated";
import { onTurn, playerById } from "../protocol/reading";
import type { TableProps } from "../table/props";
import { claimSeat } from "../table/recover";
import { t } from "../words";
import { Curtain, useCurtain } from "./curtain";
import { GoingOut, outAlone, placeText } from "./going-out";
import { Moves } from "./moves";
import { MyCup } from "./my-cup";
import { makesSideCalls, SideCallButtons } from "./side-call";
import { Status } from "./status";
import "./hand.css";

interface Holding {
  hand: State | null;
  /** Set while a curtain hangs before the cup on turn. */
  lift?: () => void;
  cover: () => void;
}

/** The private state to show. On a shared phone that is only the one on turn, and only for the
 * one turn for which its owner lifted the curtain. */
export function useHand(props: TableProps): Holding {
  const { table, state } = props;
  const { lifted, lift, drop: cover } = useCurtain(props);
  if (!table.passed.value) return { hand: state.you === null ? null : state, cover };
  const onTurn = table.linkOf(state.seats[state.turn ?? -1])?.state.value;
  if (state.paused || !onTurn?.legal.length || onTurn.step !== state.step)
    return { hand: null, cover };
  return lifted ? { hand: onTurn, cover } : { hand: null, lift, cover };
}

function Aside({ table, state, children }: TableProps & { children: ComponentChildren }) {
  return (
    <section
      class="tray centred no-moves sidelines"
      aria-label={t("move")}
      data-aside={makesSideCalls(table, state)}
    >
      <Status state={state} />
      {children}
    </section>
  );
}

export function Hand({ hand, lift, cover, ...props }: TableProps & Holding) {
  const { table, state } = props;
  if (lift) return <Curtain {...props} lift={lift} />;
  const handedOver = state.players.filter(
    ({ id, stand_in }) => stand_in === "away" && table.linkOf(id),
  );
  // In a round of a named kind, a player may have dice and not see them.
  const blind = hand?.round_kind && playerById(hand, hand.me).stand_in !== "returning";
  const dealt = hand && (blind ? hand.dice[hand.you ?? -1] : hand.cup.length);
  const playing = dealt && !handedOver.some(({ id }) => id === hand.me);
  const holding = hand && table.stage.showing.value && hand.dice[hand.you ?? -1];
  const place = placeText(state);
  if (hand && (playing || holding) && !place && !state.paused) {
    return (
      <>
        <MyCup hand={hand}>
          {state.has_coach && (
            <IconButton
              icon="bulb"
              label={t("hint.ask")}
              off={!onTurn(hand)}
              onClick={() => props.open("hint")}
            />
          )}
        </MyCup>
        <Moves table={table} hand={hand} cover={cover} />
      </>
    );
  }
  const me = state.players.find(({ id }) => id === state.me);
  let reason = t(table.seated ? "side.next" : "side.watching");
  if (state.you !== null) reason = t(me?.stand_in === "returning" ? "side.returning" : "side.out");
  if (place) reason = `${reason} ${place}.`;
  if (handedOver.length) reason = t("side.away");
  if (table.passed.value) reason = t("pass.waiting");
  if (state.paused) reason = t(table.hosting ? "paused.host" : "paused.guest");
  const host = playerById(state, state.host);
  if (state.paused && !table.hosting && !host.present)
    reason = t("paused.anyone", { name: host.name });
  if (outAlone(state)) {
    return (
      <Aside {...props}>
        <GoingOut {...props} />
      </Aside>
    );
  }
  return (
    <Aside {...props}>
      <p>{reason}</p>
      {table.canResume && (
        <Button kind="main" onClick={() => table.send({ type: "resume" })}>
          {t("resume")}
        </Button>
      )}
      {handedOver.map(({ id, name }) => (
        <Button key={id} kind="main" onClick={() => table.send({ type: "take_back" }, id)}>
          {t("away.back", { who: { name, you: id === state.me } })}
        </Button>
      ))}
      {makesSideCalls(table, state) && <SideCallButtons table={table} state={state} />}
      {state.can_skip && table.seated && !state.paused && (
        <Button kind="main" onClick={() => table.send({ type: "skip" })}>
          {t("skip")}
        </Button>
      )}
      {!table.seated && (
        <>
          <PageLink to={tablePage(state.code)} replace>
            {t("join.sit")}
          </PageLink>
          <Button kind="quiet" onClick={() => claimSeat(props)}>
            {t("request.mine")}
          </Button>
        </>
      )}
    </Aside>
  );
}
