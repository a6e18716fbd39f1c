import { BidFigure } from "../art/die";
import { Icon } from "../art/icon";
import { wide } from "../page/screen";
import type { Claim as Standing, State } from "../protocol/generated";
import { aboutOwnCup, callName, personAt, wordOf } from "../protocol/reading";
import { verdictText } from "../reveal/verdict";
import { bidText, t } from "../words";
import { shortened } from "../words/letters";
import { actor, claimBy } from "./actor";
import { openingText, politeBrief, roundName } from "./round-kind";
import "./claim.css";

// The claim names its maker twice, and on a phone each line must stay one line.
const NAME_ROOM = 13;
// What "The clock (for …)" takes of that.
const BY_ROOM = 5;

/** Who says it, and what it is about. */
function frame(state: State, claim: Standing, longest = Infinity): [string, string] {
  const { seat, parry } = claim;
  const by = claimBy(state, claim);
  const { name, you } = personAt(state, seat);
  const who = { name: shortened(name, longest), you };
  const speaker = actor(by ? { name: shortened(name, longest - BY_ROOM), you } : who, by);
  const word = wordOf(claim);
  if (word) return [t("claim.says", { who: speaker }), t(`claim.${word}`)];
  const n = state.dice.reduce((sum, dice) => sum + dice, 0);
  return [
    t(parry ? "claim.parries" : "claim.bids", { who: speaker }),
    aboutOwnCup(state.rules) ? t("claim.cup", { who }) : t("claim.table", { n }),
  ];
}

export function claimText(state: State, claim: Standing): string {
  const [says, about] = frame(state, claim);
  const [word, bid] = [wordOf(claim), bidText(claim.bid)];
  return word
    ? `${says} ${callName(word)}: ${about}. ${t("claim.stands")} ${bid}`
    : `${says} ${bid} ${about}`;
}

/** The bid; or the word that was said to it, with the bid small beside it. */
function Figure({ claim, wild }: { claim: Standing; wild: boolean }) {
  const word = wordOf(claim);
  const bid = <BidFigure bid={claim.bid} wild={wild} />;
  if (!word) return bid;
  return (
    <p class="bid spoken">
      <b>{callName(word)}</b>
      <small class="piled">
        {t("claim.stands")} {bid}
      </small>
    </p>
  );
}

function Opening({ state }: { state: State }) {
  const reveal = state.last_reveal;
  return (
    <>
      <p class="opens">{openingText(state)}</p>
      <p class="recap">
        {reveal
          ? verdictText(state, reveal).join(" ")
          : t(aboutOwnCup(state.rules) ? "claim.first.cup" : "claim.first.table")}
      </p>
    </>
  );
}

export function Claim({ state }: { state: State }) {
  const { claim } = state;
  const [says, about] = claim ? frame(state, claim, wide.value ? Infinity : NAME_ROOM) : [];
  return (
    <section
      class="piled claim"
      aria-label={t("claim")}
      data-parry={claim?.parry}
      data-word={wordOf(claim)}
    >
      {state.polite && (
        <p class="plate polite">
          <b>{roundName(state)}</b>{" "}
          <span data-short={t("polite.aces")}>
            <span>{politeBrief(state)}</span>
          </span>
        </p>
      )}
      {claim ? (
        <>
          <p class="says">
            {claim.parry && <Icon name="shield" look="inline" />}
            {says}
          </p>
          <Figure key={state.step} claim={claim} wild={state.wild} />
          <p class="about">{about}</p>
        </>
      ) : (
        <Opening state={state} />
      )}
    </section>
  );
}
