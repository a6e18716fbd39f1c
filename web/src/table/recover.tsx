import { Button } from "../controls/buttons";
import { Toggle } from "../controls/fields";
import type { Player } from "../protocol/generated";
import { t } from "../words";
import type { TableProps } from "./props";
import { absentees, withPhoneMates } from "./seat-request";

/** Asks for `player`'s seat, by way of the sheet if there are others that might come with it. */
export function claimSeat({ table, state, open }: TableProps, player?: Player): void {
  const alone = player && absentees(state).length === 1;
  table.claimed.value = player ? withPhoneMates(state, player) : [];
  if (alone) table.request.ask([player.id]);
  open(alone ? null : "request.mine");
}

export function Recover({ table, state, open }: TableProps) {
  const absent = absentees(state);
  const chosen = table.claimed.value.filter((id) => absent.some((player) => player.id === id));
  const choose = (player: Player, on: boolean) => {
    const added = chosen.length ? [player.id] : withPhoneMates(state, player);
    table.claimed.value = on ? [...chosen, ...added] : chosen.filter((id) => id !== player.id);
  };
  const ask = () => {
    table.request.ask(chosen);
    open(null);
  };
  if (!absent.length) return <p>{t("request.none")}</p>;
  return (
    <>
      <p>{t("request.which")}</p>
      <div>
        {absent.map((player) => (
          <Toggle
            key={player.id}
            label={player.name}
            value={chosen.includes(player.id)}
            onChange={(on) => choose(player, on)}
          />
        ))}
      </div>
      <Button kind="main" off={!chosen.length} onClick={ask}>
        {t("request.send", { n: chosen.length || 1 })}
      </Button>
    </>
  );
}
