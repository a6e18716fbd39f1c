import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import { Fold, Select } from "../controls/fields";
import { CHARACTERS } from "../protocol/generated";
import { company } from "../protocol/reading";
import { type Character, characterOf, EVERYONE, habitText, Portrait } from "../solo/characters";
import { levels } from "../solo/start";
import type { TableProps } from "../table/props";
import { lookUp, t } from "../words";

const CHARACTER_OPTIONS = EVERYONE.map((value) => ({ value, label: value }));

type Props = TableProps & { children: ComponentChildren };

/** `children` is the list of players. The buttons stand above it, to stay in sight as it grows. */
export function MorePlayers({ table, state, open, children }: Props) {
  const [level, setLevel] = useState("medium");
  const [chosen, choose] = useState<Character>();
  const seated = company(state).map(({ name }) => characterOf(name));
  const times = (name: Character) => seated.filter((each) => each === name).length;
  const next = chosen ?? EVERYONE.reduce((a, b) => (times(b) < times(a) ? b : a));
  const addBot = () => {
    // Unless one was chosen the server picks, so that quick taps bring different bots.
    table.send({ type: "add_bot", level, character: chosen });
    choose(undefined);
  };
  return (
    <>
      <div class="pair more-players">
        <Button icon="phone" onClick={() => open("pass.title")}>
          {t("pass.title")}
        </Button>
        {table.hosting && (
          <Button icon="bot" onClick={addBot}>
            {t("lobby.addBot")}
          </Button>
        )}
      </div>
      {children}
      {table.hosting && (
        <Fold label={t("lobby.whichBot")} note={`${next} · ${lookUp(`level.${level}`)}`}>
          <Select
            label={t("character")}
            options={CHARACTER_OPTIONS}
            value={next}
            onChange={choose}
          />
          <Select label={t("level")} options={levels()} value={level} onChange={setLevel} />
          <p class="line note">
            <Portrait name={next} /> {habitText(CHARACTERS[next], level)}
          </p>
        </Fold>
      )}
    </>
  );
}
