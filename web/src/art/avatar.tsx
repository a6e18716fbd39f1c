import type { Face } from "../protocol/reading";
import { initial } from "../words/letters";
import { BotFace } from "./bot-face";
import { livery } from "./livery";
import "./avatar.css";

export function Avatar({ player }: { player: Face }) {
  return (
    <span class="avatar" {...livery(player.id)} aria-hidden="true">
      <span data-initial={player.bot ? undefined : initial(player.name)}>
        {player.bot && <BotFace name={player.name} />}
      </span>
    </span>
  );
}
