import { useLayoutEffect, useRef } from "preact/hooks";
import { Avatar } from "../art/avatar";
import type { State } from "../protocol/generated";
import { labelAt, playerAt } from "../protocol/reading";
import { t } from "../words";
import { MovedByNote, Said } from "./said";
import "./history.css";

export function History({ state }: { state: State }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [state.moves.length]);
  if (!state.moves.length) return <p class="history note">{t("history.none")}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <ol class="lines history" ref={list} tabIndex={0} aria-label={t("history")}>
      {state.moves.map(([seat, move], place) => (
        <li key={place}>
          <Avatar player={playerAt(state, seat)} />
          <span class="name">
            {labelAt(state, seat)}
            <MovedByNote by={state.moved_by[place]} />
          </span>
          <Said move={move} wild={state.wild} />
        </li>
      ))}
    </ol>
  );
}
