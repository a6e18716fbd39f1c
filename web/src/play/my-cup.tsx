import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Cup } from "../art/cup";
import { Dice, Die } from "../art/die";
import { IconButton } from "../controls/buttons";
import { whileHeld } from "../page/events";
import { measured } from "../page/measure";
import { cupShut } from "../page/preferences";
import type { State } from "../protocol/generated";
import { t } from "../words";
import { sightText } from "./round-kind";
import "./my-cup.css";

const peeking = signal(false);

/** Per seat, the other cups that are on show. They are shut and peeked into with one's own. */
export const cupsOnShow = (hand: State | null) =>
  hand && !hand.paused && (!cupShut.value || peeking.value) ? hand.seen : [];

/** Whether a die counts for the claim; undefined if the claim is about no face. */
export const markOf = ({ counting }: State, face: number) =>
  counting.length ? counting.includes(face) : undefined;

/** How many there are of each face. */
function Tally({ hand, dice, times = "" }: { hand: State; dice: number[]; times?: string }) {
  return [...new Set(dice)].map((face) => (
    <span key={face}>
      <b>{dice.filter((die) => die === face).length + times}</b>
      <Die face={face} wild={hand.wild} marked={markOf(hand, face)} spoken />
    </span>
  ));
}

/** All the other cups together, which also takes in those of seats that are folded away. */
function Others({ hand }: { hand: State }) {
  return (
    <span class="piled grow others">
      <small>{t("cup.others")}</small>
      <span>
        <Tally hand={hand} dice={hand.seen.flat().sort()} />
      </span>
    </span>
  );
}

function MyDice({ hand }: { hand: State }) {
  const { cup, counting, wild } = hand;
  if (!cup.length) return <Others hand={hand} />;
  const marked = (face: number) => markOf(hand, face);
  // A big cup reads better, and still fits, as a count of each face.
  if (cup.length > 10) {
    return (
      <span class="my-dice grouped">
        <Tally hand={hand} dice={cup} times="×" />
      </span>
    );
  }
  return (
    <span
      key={hand.round}
      ref={measured}
      class="my-dice"
      data-many={cup.length > 6}
      style={{ "--dice": cup.length }}
    >
      <Dice faces={cup} wild={wild} marks={cup.map(marked)} />
      {counting.length > 0 && (
        <span class="unseen">{t("cup.counting", { n: cup.filter(marked).length })}</span>
      )}
    </span>
  );
}

/** Open only while it is held. A screen reader's tap cannot hold, so that toggles it. */
function Peek({ hand }: { hand: State }) {
  const held = peeking.value;
  const hold = (down: boolean) => {
    peeking.value = down;
  };
  useLayoutEffect(() => () => hold(false), []);
  const key = (down: boolean) => (event: KeyboardEvent) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    hold(down);
  };
  return (
    <button
      type="button"
      class="peek"
      data-quick
      aria-live="polite"
      {...whileHeld(hold)}
      onBlur={() => hold(false)}
      onKeyDown={key(true)}
      onKeyUp={key(false)}
      onClick={(event) => event.detail === 0 && hold(!held)}
    >
      {held ? (
        <MyDice hand={hand} />
      ) : (
        <>
          <Cup owner={hand.me ?? 0} /> {t("cup.peek")}
        </>
      )}
    </button>
  );
}

export function MyCup({ hand, children }: { hand: State; children?: ComponentChildren }) {
  const shut = cupShut.value;
  const won = hand.won[hand.you ?? -1] ?? 0;
  const toggle = () => {
    cupShut.value = !shut;
  };
  if (!hand.cup.length && !hand.seen.flat().length) {
    return (
      <section class="line my-cup" aria-label={t("cup")}>
        {children}
        <p class="no-dice">
          <Cup owner={hand.me ?? 0} /> {sightText(hand)}
        </p>
      </section>
    );
  }
  return (
    <section class="line my-cup" aria-label={t("cup")}>
      {children}
      {shut ? <Peek hand={hand} /> : <MyDice hand={hand} />}
      {won > 0 && (
        <b class="won" role="img" aria-label={t("dice.won", { n: won })}>
          +{won}
        </b>
      )}
      <IconButton
        icon={shut ? "eye" : "shut"}
        label={t(shut ? "cup.open" : "cup.shut")}
        onClick={toggle}
      />
    </section>
  );
}
