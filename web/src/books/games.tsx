import { useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import { Toggle } from "../controls/fields";
import { ResultForm } from "../controls/knockout";
import { NameForm } from "../controls/name-form";
import { toast } from "../controls/toasts";
import { people } from "../protocol/reading";
import { dateText, t } from "../words";
import type { BookProps } from "./props";

const AT_A_TIME = 20;

export function Games({ books, state, give }: BookProps) {
  const [listed, list] = useState(AT_A_TIME);
  // The server already lists a game whose last reveal is still playing here.
  const over = books.games.filter(({ number }) => number !== state.game || state.phase === "over");
  const games = over.filter(({ fixed }) => !fixed);
  return (
    <>
      <p>{t(over.length ? "books.games.help" : "games.none")}</p>
      <div>
        {games.slice(0, listed).map(({ number, ended, names, struck }) => (
          <Toggle
            key={number}
            label={`${number > 0 ? t("game.number", { n: number }) : t("cups")} · ${dateText(ended)}`}
            note={names.map((name, place) => `${place + 1}.\u00a0${name}`).join(" ")}
            value={!struck}
            onChange={(counts) => give({ type: "strike", game: number, struck: !counts })}
          />
        ))}
      </div>
      {games.length > listed && (
        <Button kind="quiet" onClick={() => list(games.length)}>
          {t("standings.showAll", { n: games.length })}
        </Button>
      )}
      {games.length < over.length && <small>{t("books.games.fixed")}</small>}
    </>
  );
}

export function RealGame({ books, state, give, back }: BookProps) {
  const [added, setAdded] = useState<string[]>([]);
  const atTable = people(state).map(({ name }) => name);
  // The same people often play again.
  const [chosen, choose] = useState(books.games.find(({ number }) => number < 0)?.names ?? atTable);
  const [playing, play] = useState(false);
  const known = [...new Set([...atTable, ...books.lines.map(({ name }) => name), ...added])];
  const add = async (typed: string) => {
    const name = known.find((each) => each.toLowerCase() === typed.toLowerCase()) ?? typed;
    setAdded([...added, name]);
    choose([...new Set([...chosen, name])]);
  };
  const save = async (names: string[]) => {
    if (!(await give({ type: "enter", names }))) return;
    back();
    toast(t("books.entered"));
  };
  if (playing) return <ResultForm players={chosen} nameOf={String} onSave={save} />;
  return (
    <>
      <p>{t("books.who")}</p>
      <div>
        {known.map((name) => (
          <Toggle
            key={name}
            label={name}
            value={chosen.includes(name)}
            onChange={(on) => choose(on ? [...chosen, name] : chosen.filter((e) => e !== name))}
          />
        ))}
      </div>
      <NameForm
        key={added.length}
        label={t("books.other")}
        action={t("books.add")}
        onName={add}
        minor
      />
      <Button kind="main" off={chosen.length < 2} onClick={() => play(true)}>
        {t("books.play", { n: chosen.length })}
      </Button>
    </>
  );
}
