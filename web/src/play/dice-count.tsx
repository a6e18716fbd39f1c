import { Dice } from "../art/die";
import type { State } from "../protocol/generated";
import { faceText, t } from "../words";
import { markOf } from "./my-cup";
import "./dice-count.css";

const PIPS_SHOWN = 6;

export function DiceCount({ dice, won }: { dice: number; won: number }) {
  const label = t("dice", { n: dice }) + (won ? `, ${t("dice.won", { n: won })}` : "");
  if (!dice) return <span class="dice-count">{t("out")}</span>;
  return (
    <span class="dice-count" role="img" aria-label={label}>
      {Array.from({ length: dice > PIPS_SHOWN ? 1 : dice }, (_, die) => (
        <i key={die} />
      ))}
      {dice > PIPS_SHOWN && dice}
      {won > 0 && <b>+{won}</b>}
    </span>
  );
}

export const diceText = (cup: number[]) => cup.map((face) => faceText(face, 1)).join(", ");

export function OpenCup({ state, cup }: { state: State; cup: number[] }) {
  return (
    <span class="dice-count" role="img" aria-label={diceText(cup)}>
      <Dice faces={cup} wild={state.wild} marks={cup.map((face) => markOf(state, face))} />
    </span>
  );
}
