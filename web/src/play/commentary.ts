/** Sounds, announcements and flourishes. They follow what is on show, never the latest state,
 * so none of them can come before its reveal. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce, toast } from "../controls/toasts";
import { showFor } from "../page/events";
import { cupShut } from "../page/preferences";
import { useTitle } from "../page/screen";
import { buzz, sound } from "../page/sound";
import type { State } from "../protocol/generated";
import {
  awaitedPerson,
  countdown,
  personAt,
  personById,
  playerAt,
  stillOnTurn,
  wordOf,
} from "../protocol/reading";
import { flyDie } from "../reveal/flight";
import { sideCallsText } from "../reveal/side-calls";
import type { Showing } from "../reveal/stage";
import { callText, verdictText } from "../reveal/verdict";
import { takeChanges } from "../rules/changes";
import type { Table } from "../table/table";
import { tableTitle } from "../table/table-name";
import { t } from "../words";
import { claimText } from "./claim";
import { diceText } from "./dice-count";
import { directionText, hasDirection, turnedText } from "./direction";
import { placeText } from "./going-out";
import { resultText } from "./result";
import { politeText, roundName, sightText } from "./round-kind";
import { seatingText } from "./seating";
import { statusText } from "./status";

export const banner = signal<{ title: string; text: string } | null>(null);

function showBanner(title: string, text: string, ms = 2_200): void {
  showFor(ms, banner, { title, text });
  announce(`${title} ${text}`);
}

function onBeat(state: State, { reveal, sideCalls, beat }: Showing): void {
  if (beat === "call") {
    // At a quick table it would come back over the next round.
    banner.value = null;
    sound("call");
    announce(callText(state, reveal));
  } else if (beat === "count") sound("count");
  else if (beat === "verdict") {
    sound(reveal.loser === null ? "gain" : "lose");
    announce(verdictText(state, reveal).join(" "));
    if (sideCalls.length) announce(sideCallsText(state, sideCalls));
    if (reveal.loser !== null) flyDie(reveal.loser, "lost", 200);
    if (reveal.gainer !== null) flyDie(reveal.gainer, "won", 900);
  }
}

function onKind(state: State): void {
  sound("kind");
  showBanner(roundName(state), sightText(state), 3_500);
  announce(politeText(state));
  if (cupShut.value) return;
  const cups = state.seen.flatMap((cup, seat) =>
    cup.length ? `${playerAt(state, seat).name}: ${diceText(cup)}.` : [],
  );
  if (state.cup.length) cups.push(`${t("cup")}: ${diceText(state.cup)}`);
  if (cups.length) announce(cups.join(" "));
}

function onRound(before: State | undefined, state: State): void {
  sound("roll");
  if (countdown(state, "seating")) announce(seatingText(state));
  const dice = cupShut.value ? "" : diceText(state.cup);
  announce(`${t("round", { n: state.round })}. ${dice && `${t("cup")}: ${dice}`}`);
  if (hasDirection(state)) announce(directionText(state));
  const fresh = before || !state.moves.length;
  if (fresh && state.round_kind) onKind(state);
  else if (fresh && state.polite && !before?.polite)
    showBanner(roundName(state), politeText(state));
}

function onMove(before: State, state: State): void {
  if (state.round_kind !== before.round_kind) onKind(state);
  if (state.direction !== before.direction) {
    sound("direction");
    showBanner(turnedText(state), directionText(state));
  }
  if (!state.claim) return;
  announce(claimText(state, state.claim));
  sound(wordOf(state.claim) ? "worded" : "claim");
  state.won.forEach((won, seat) => {
    if (won <= (before.won[seat] ?? 0)) return;
    sound("gain");
    flyDie(seat, "won");
    showBanner(t("verdict.gains", { who: personAt(state, seat) }), t("parry.passed"));
  });
}

export function useCommentary(table: Table, state: State): void {
  const showing = table.stage.showing.value;
  const last = useRef<{ state?: State; revealed?: string }>({});
  const round = `${state.game} ${state.round}`;

  useLayoutEffect(() => {
    if (showing) onBeat(state, showing);
  }, [showing]);

  useLayoutEffect(() => {
    const { state: before, revealed } = last.current;
    last.current = { state, revealed: showing ? round : revealed };
    if (showing || state.phase === "lobby") return;
    const reveal = state.last_reveal;
    const happened = reveal && before && before.step !== state.step && reveal.round >= before.round;
    // No pause was given for this reveal, or the page was away for it.
    if (happened && revealed !== `${state.game} ${reveal.round}` && state.phase === "playing")
      toast(verdictText(state, reveal).join(" "));
    if (state.phase === "over") {
      if (before?.phase !== "playing") return;
      announce(resultText(state));
      if (state.winner !== null) sound("win");
    } else if (before?.game !== state.game || before.round !== state.round) onRound(before, state);
    else if (before.step !== state.step) onMove(before, state);
  }, [state]);

  useLayoutEffect(() => {
    const changes = state.game > 0 && takeChanges(state);
    if (changes && state.phase === "playing") showBanner(t("rules.changed"), changes, 6_000);
  }, [state.game]);

  const lastHost = useRef(state.host);
  useLayoutEffect(() => {
    if (state.host !== null && state.host !== lastHost.current && state.game > 0)
      toast(t("host.now", { who: personById(state, state.host) }));
    lastHost.current = state.host;
  }, [state.host]);

  const place = state.phase === "playing" && placeText(state);
  useLayoutEffect(() => {
    if (place) announce(place);
  }, [place]);

  const awaited = awaitedPerson(state);
  const here = table.linkOf(awaited?.id);
  useLayoutEffect(() => {
    if (stillOnTurn(state)) return;
    if (awaited) announce(statusText(state));
    if (here || (awaited && table.role === "tv")) sound("turn");
    if (here) buzz();
  }, [awaited && state.step]);
  useTitle(here ? statusText(state) : tableTitle(state.code, state.settings.name));
}
