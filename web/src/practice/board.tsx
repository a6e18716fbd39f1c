/** One decision to try, drawn with the table's own pieces, and then the coach's answer to it. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Avatar } from "../art/avatar";
import { Dice } from "../art/die";
import { measured } from "../page/measure";
import { Box } from "../play/box";
import { Claim } from "../play/claim";
import { DiceCount } from "../play/dice-count";
import { MovePanel } from "../play/moves";
import { MyCup } from "../play/my-cup";
import { Said } from "../play/said";
import type { Puzzle, State } from "../protocol/generated";
import { labelAt, playerAt } from "../protocol/reading";
import { t } from "../words";
import { AnswerTo } from "./answer";
import { type Cast, tableState } from "./table-state";
import "./board.css";

type StripProps = Inside & { kind: string; label: string; many?: boolean };

/** A list that scrolls. What was said starts at its end. */
function Strip({ kind, label, many, children }: StripProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (kind === "board-said") list.current?.scrollTo(list.current.scrollWidth, 0);
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <ol ref={list} class={kind} tabIndex={0} aria-label={label} data-many={many}>
      {children}
    </ol>
  );
}

function Company({ state }: { state: State }) {
  const { dice, you, direction } = state;
  // From the reader round the table, so that whoever must answer them comes next.
  const seats = dice.map(
    (_, place) => (dice.length + (you ?? 0) + place * direction) % dice.length,
  );
  return (
    <Strip kind="board-seats" label={t("players")} many={dice.filter(Boolean).length > 2}>
      {seats
        .filter((seat) => dice[seat])
        .map((seat) => (
          <li key={seat} data-you={seat === you}>
            <Avatar player={playerAt(state, seat)} />
            <span class="name">{labelAt(state, seat)}</span>
            {state.seen[seat]?.length ? (
              <span class="board-seen">
                <Dice faces={state.seen[seat]} wild={state.wild} />
              </span>
            ) : (
              <DiceCount dice={dice[seat] ?? 0} won={state.won[seat] ?? 0} />
            )}
          </li>
        ))}
      {state.has_box && (
        <li class="board-box">
          <Box state={state} />
        </li>
      )}
    </Strip>
  );
}

/** The whole round, since what was said before the claim tells as much as the claim. */
function SaidSoFar({ state }: { state: State }) {
  if (state.moves.length < 2) return null;
  return (
    <Strip kind="board-said" label={t("history")}>
      {state.moves.map(([seat, move], place) => (
        <li key={place}>
          <Avatar player={playerAt(state, seat)} />
          <span class="unseen">{labelAt(state, seat)}: </span>
          <span class="bubble" data-standing={place === state.moves.length - 1}>
            <Said move={move} wild={state.wild} />
          </span>
        </li>
      ))}
    </Strip>
  );
}

interface Inside {
  children?: ComponentChildren;
}

interface Props extends Cast, Inside {
  puzzle: Puzzle;
  onAnswer?: (move: string, right: boolean) => void;
}

/** It fills a flex column, or takes the height it needs. `children` follow the answer, as the way
 * on. Give it a new `key` for another puzzle, or for another try. */
export function PuzzleBoard({ puzzle, onAnswer, children, ...cast }: Props) {
  const state = useMemo(() => tableState(puzzle.situation, cast), [puzzle]);
  const [tried, setTried] = useState<string>();
  const answer = (move: string) => {
    setTried(move);
    onAnswer?.(move, puzzle.answer.moves.find((each) => each.move === move)?.right ?? false);
  };
  return (
    <div class="board" data-answered={tried !== undefined}>
      <div class="board-table">
        <Company state={state} />
        <SaidSoFar state={state} />
        <div ref={measured} class="board-claim">
          <Claim state={state} />
        </div>
        <MyCup hand={state} />
      </div>
      {tried === undefined ? (
        <MovePanel hand={state} ready onMove={answer} />
      ) : (
        <AnswerTo puzzle={puzzle} tried={tried}>
          {children}
        </AnswerTo>
      )}
    </div>
  );
}
