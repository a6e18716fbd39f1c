import { useState } from "preact/hooks";
import { IconButton } from "../controls/buttons";
import type { React } from "../protocol/generated";
import { t } from "../words";
import type { TableProps } from "./props";
import "./reactions.css";

const EMOTES: Record<React["emote"], string> = {
  laugh: "😂",
  wow: "😮",
  think: "🤔",
  clap: "👏",
  cry: "😭",
  suspicious: "🤨",
};

export function ReactButton({ table, state }: TableProps) {
  const [shown, setShown] = useState(false);
  const react = (emote: React["emote"]) => {
    table.send({ type: "react", emote }, state.seats[state.turn ?? -1]);
    setShown(false);
    document.querySelector<HTMLElement>(".reacting > button")?.focus();
  };
  return (
    <div class="reacting">
      <IconButton
        icon={shown ? "close" : "smile"}
        label={t(shown ? "close" : "react")}
        onClick={() => setShown(!shown)}
      />
      {shown && (
        <div class="emotes">
          {(Object.keys(EMOTES) as React["emote"][]).map((emote) => (
            <button
              key={emote}
              type="button"
              aria-label={t(`emote.${emote}`)}
              onClick={() => react(emote)}
            >
              {EMOTES[emote]}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

export function Reaction({ table, player }: Pick<TableProps, "table"> & { player: number }) {
  const emote = table.reactions.value.find((each) => each.player === player)?.emote;
  if (!emote) return null;
  return (
    <span key={emote} class="reaction" role="img" aria-label={t(`emote.${emote}`)}>
      {EMOTES[emote]}
    </span>
  );
}
