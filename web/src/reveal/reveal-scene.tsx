import { Avatar } from "../art/avatar";
import { Cup } from "../art/cup";
import { BidFigure, Die } from "../art/die";
import type { State } from "../protocol/generated";
import { callName, labelAt, playerAt, wordOf } from "../protocol/reading";
import { t } from "../words";
import { SideCallResults } from "./side-calls";
import { reached, type Showing } from "./stage";
import { callText, shoutText, stampOf, testText, verdictText } from "./verdict";
import "./reveal-scene.css";

// With more dice than this, only those that count are laid out.
const MOST_LAID_OUT = 60;
const CALLERS_NAMED = 3;

/** The dice that count, as "seat index", in the order of counting: the face itself, then aces. */
function countingOrder({ reveal, counted }: Showing): string[] {
  return counted
    .flatMap((places, seat) =>
      places.map((index) => ({ face: reveal.cups[seat]?.[index] ?? 0, place: `${seat} ${index}` })),
    )
    .sort((a, b) => b.face - a.face)
    .map(({ place }) => place);
}

function LiftedCups({ state, showing }: { state: State; showing: Showing }) {
  const { reveal } = showing;
  const order = countingOrder(showing);
  const counted = new Set(order.slice(0, showing.soFar));
  const total = reveal.cups.flat().length;
  const lifted = reached(showing, "lift");
  // Aces stand in only for the face of a bid.
  const wild = reveal.wild && !wordOf(reveal.claim);
  const die = (face: number, place: string) => (
    <Die key={place} face={face} wild={wild} marked={counted.has(place)} spoken />
  );
  const cups = reveal.cups.map((dice, seat) => ({ dice, seat })).filter(({ dice }) => dice.length);
  const size = total > 30 ? "tiny" : cups.length > 4 ? "small" : total > 6 ? "medium" : "large";
  return (
    <div class="lifted" data-size={size} data-alone={cups.length === 1}>
      {total > MOST_LAID_OUT ? (
        <div class="lifted-dice heap">
          {order.slice(0, Math.min(showing.soFar, 2 * MOST_LAID_OUT)).map((place) => {
            const [seat = 0, index = 0] = place.split(" ").map(Number);
            return die(reveal.cups[seat]?.[index] ?? 1, place);
          })}
        </div>
      ) : (
        cups.map(({ dice, seat }) => (
          <div class="piled lifted-cup" key={seat}>
            <div class="lifted-dice">
              {lifted && dice.map((face, index) => die(face, `${seat} ${index}`))}
            </div>
            <Cup owner={playerAt(state, seat).id} />
            <span class="name">{labelAt(state, seat)}</span>
          </div>
        ))
      )}
    </div>
  );
}

export function RevealScene({ state, showing }: { state: State; showing: Showing }) {
  const { reveal } = showing;
  const decided = reached(showing, "verdict");
  const [finding, cost] = verdictText(state, reveal);
  const stamp = stampOf(reveal);
  const word = wordOf(reveal.claim);
  return (
    <div
      class="centred reveal"
      data-beat={showing.beat}
      data-side-calls={showing.sideCalls.length > 0}
    >
      <p class="line shout">
        <Avatar player={playerAt(state, reveal.caller)} />
        <strong>{shoutText(reveal)}</strong>
      </p>
      <LiftedCups state={state} showing={showing} />
      <div class="reckoning">
        {word ? (
          <span class="piled">
            <small>{t("reveal.said")}</small>
            {callName(word)}
          </span>
        ) : (
          <>
            <span class="piled">
              <small>{testText(reveal)}</small>
              <BidFigure bid={reveal.claim.bid} wild={reveal.wild} />
            </span>
            <span class="piled">
              <small>{t("reveal.found")}</small>
              <b key={showing.soFar}>{reached(showing, "count") ? showing.soFar : "?"}</b>
            </span>
          </>
        )}
        {decided && (
          <em class="stamp" data-held={stamp.held}>
            {stamp.text}
          </em>
        )}
      </div>
      <p class="verdict">
        {decided ? (
          <>
            {finding} <strong>{cost}</strong>
          </>
        ) : (
          callText(state, reveal)
        )}
      </p>
      {showing.sideCalls.length > 0 && (
        <div class="side-calls">
          {decided && (
            <SideCallResults state={state} sideCalls={showing.sideCalls} most={CALLERS_NAMED} />
          )}
        </div>
      )}
    </div>
  );
}
