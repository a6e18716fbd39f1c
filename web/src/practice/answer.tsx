/** The coach's answer: a verdict with its reason, what each move is worth, and the other cup. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BidFigure, Dice } from "../art/die";
import { Icon } from "../art/icon";
import { reasonText } from "../coach/reasons";
import { Button } from "../controls/buttons";
import type { Answer, Claim, Puzzle, WeighedMove } from "../protocol/generated";
import { bidOf, moveText, wordOf } from "../protocol/reading";
import { faceText, lookUp, percentText, t } from "../words";
import "./answer.css";

const BEST = 3;
const OFTEN = 0.1;

/** The moves worth a row at first sight: the best few, those that a strong player often makes,
 * every call, and any in `also`. Best first. */
function listed(moves: WeighedMove[], also: (string | undefined)[]): WeighedMove[] {
  const few = moves.filter(
    ({ move, mix }, place) => place < BEST || mix >= OFTEN || !bidOf(move) || also.includes(move),
  );
  // A button to show one more row would take as much room as the row.
  return few.length + 1 >= moves.length ? moves : few;
}

/** Below this, naming one cup of hundreds would only mislead. */
const LIKELY_CUP = 0.15;

interface Shown {
  answer: Answer;
  wild: boolean;
}

type ValuesProps = Shown & { tried?: string; noted?: string[] };

export function MoveValues({ answer, wild, tried, noted }: ValuesProps) {
  const [all, showAll] = useState(false);
  const few = listed(answer.moves, [answer.best, tried, ...(noted ?? [])]);
  const row = ({ move, win, mix, right }: WeighedMove) => {
    const bid = bidOf(move);
    return (
      <tr key={move} data-right={right} data-tried={move === tried}>
        <th scope="row">
          <span class="mark" role="img" aria-label={t(right ? "answer.right" : "answer.short")}>
            {right && <Icon name="tick" />}
          </span>
          {bid ? <BidFigure bid={bid} wild={wild} /> : <span class="call">{moveText(move)}</span>}
          {(move === tried || noted?.includes(move)) && (
            <small>{t(move === tried ? "answer.yours" : "answer.played")}</small>
          )}
        </th>
        <td class="worth" style={{ "--share": win }}>
          {percentText(win)}
        </td>
        <td>{mix >= 0.005 ? percentText(mix) : "–"}</td>
      </tr>
    );
  };
  return (
    <>
      <table class="worths">
        <thead>
          <tr>
            <th scope="col">{t("answer.move")}</th>
            <th scope="col">{t("answer.win")}</th>
            <th scope="col">{t("answer.mix")}</th>
          </tr>
        </thead>
        <tbody>{(all ? answer.moves : few).map(row)}</tbody>
      </table>
      {few.length < answer.moves.length && (
        <Button kind="quiet" onClick={() => showAll(!all)}>
          {all ? t("answer.fewer") : t("answer.all", { n: answer.moves.length })}
        </Button>
      )}
      {!answer.exact && <small>{t("answer.estimate")}</small>}
    </>
  );
}

export function OtherCup({ answer, wild, claim }: Shown & { claim: Claim | null }) {
  const { claim_true, other_counts, other_cups } = answer;
  if (!claim || claim_true === null) return null;
  const { face } = claim.bid;
  const facts = { chance: percentText(claim_true) };
  const likely = other_cups.filter(([cup, chance]) => cup.length > 1 && chance >= LIKELY_CUP);
  return (
    <section class="other-cup">
      {other_counts.length > 0 && (
        <>
          <h3>{t("answer.other")}</h3>
          <small>
            {t(wild && face !== 1 ? "answer.counts.wild" : "answer.counts", {
              faces: faceText(face),
            })}
          </small>
          <ol class="other-counts">
            {other_counts.map((chance, count) => (
              <li class="piled" key={count} style={{ "--share": chance }}>
                <BidFigure bid={{ count, face }} wild={wild} />
                <span>{chance >= 0.005 ? percentText(chance) : "–"}</span>
              </li>
            ))}
          </ol>
        </>
      )}
      {likely.map(([cup, chance]) => (
        <p key={String(cup)} class="line likely-cup">
          <Dice faces={cup} wild={wild} />
          <span>{t("answer.cup", { chance: percentText(chance) })}</span>
        </p>
      ))}
      <p>{lookUp(`answer.claim.${wordOf(claim)}`, t("answer.claim", facts), facts)}</p>
    </section>
  );
}

export const bestOf = ({ moves, best }: Answer) => moves.find(({ move }) => move === best);

export function Advised({ to, as }: { to: WeighedMove; as: "answer.better" | "hint.says" }) {
  return (
    <p>
      <b>{t(as, { move: moveText(to.move) })}</b> {reasonText(to.reason)}
    </p>
  );
}

function verdictText(mine?: WeighedMove): string {
  if (!mine) return t("answer.unweighed");
  return mine.right ? t(mine.loss ? "answer.good" : "answer.top") : "";
}

interface Props {
  puzzle: Puzzle;
  tried: string;
  children: ComponentChildren;
}

export function AnswerTo({ puzzle: { answer, situation, noted }, tried, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const mine = answer.moves.find(({ move }) => move === tried);
  const best = bestOf(answer);
  const right = mine?.right ?? false;
  return (
    <section class="tray stack grow answer" data-right={right}>
      <h2 class="line" ref={heading} tabIndex={-1}>
        <Icon name={right ? "tick" : "close"} />
        <span>
          {t(right ? "answer.right" : "answer.wrong")} <small>{verdictText(mine)}</small>
        </span>
      </h2>
      {mine && <p>{reasonText({ ...mine.reason, better: null })}</p>}
      {best && !right && <Advised to={best} as="answer.better" />}
      <MoveValues answer={answer} wild={situation.wild} tried={tried} noted={noted} />
      <OtherCup answer={answer} wild={situation.wild} claim={situation.claim} />
      {answer.exact && <small>{t("answer.exact")}</small>}
      {children && <footer>{children}</footer>}
    </section>
  );
}
