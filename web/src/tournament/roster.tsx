/** The organiser's list of players. */

import { useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import { Toggle } from "../controls/fields";
import { NameForm } from "../controls/name-form";
import { Problem } from "../controls/pending";
import { problemText } from "../controls/toasts";
import type { Ranked } from "../protocol/generated";
import { language, t } from "../words";
import type { TournamentProps } from "./tournament";

function Person({
  tournament,
  shown,
  person,
  back,
}: TournamentProps & { person: Ranked; back: () => void }) {
  const player = person.id;
  const tables = [...shown.earlier.flat(), ...shown.tables];
  const seated = tables.some(({ ids }) => ids.includes(player));
  const played = seated || shown.season.some(({ id }) => id === player);
  return (
    <>
      <Button kind="quiet" shape="row" icon="left" onClick={back}>
        {t("players")}
      </Button>
      <NameForm
        minor
        label={t("name.theirs")}
        action={t("books.rename")}
        initial={person.name}
        onName={(name) => tournament.send({ type: "rename", player, name }).then(back)}
      >
        <Toggle
          label={t("tour.here")}
          note={t("tour.here.note")}
          value={!person.away}
          onChange={(here) => tournament.give({ type: "away", player, away: !here })}
        />
      </NameForm>
      {person.phone ? (
        <Button
          shape="row"
          icon="phone"
          onClick={() => tournament.give({ type: "forget_phone", player })}
        >
          {t("tour.newPhone")}
        </Button>
      ) : (
        <p role="status">{t("tour.newPhone.help", { name: person.name })}</p>
      )}
      {!played && (
        <Button shape="row" icon="close" onClick={() => tournament.give({ type: "drop", player })}>
          {t("tour.drop")}
        </Button>
      )}
    </>
  );
}

function AddNames({ tournament }: TournamentProps) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const add = async () => {
    try {
      await tournament.send({ type: "add_names", text });
      setText("");
    } catch (error) {
      setProblem(problemText(error));
    }
  };
  return (
    <>
      <label class="field">
        {t("tour.paste")}
        <small>{t("tour.paste.help")}</small>
        <textarea
          value={text}
          onInput={({ currentTarget: { value } }) => {
            setText(value);
            setProblem("");
          }}
        />
      </label>
      <Problem>{problem}</Problem>
      <Button icon="plus" off={!text.trim()} onClick={add}>
        {t("tour.add")}
      </Button>
    </>
  );
}

export function Roster(props: TournamentProps) {
  const [chosen, choose] = useState(0);
  const people = [...props.shown.players].sort((a, b) =>
    a.name.localeCompare(b.name, language.value),
  );
  const person = people.find(({ id }) => id === chosen);
  if (person) return <Person {...props} person={person} back={() => choose(0)} />;
  return (
    <>
      <AddNames {...props} />
      <h3 aria-live="polite">{t("tour.players", { n: people.length })}</h3>
      <div class="menu">
        {people.map(({ id, name, away, phone }) => (
          <Button key={id} shape="row" onClick={() => choose(id)}>
            <span class="name">{name}</span>
            {(away || !phone) && <small>{t(away ? "tour.away" : "tour.noPhone")}</small>}
          </Button>
        ))}
      </div>
    </>
  );
}
