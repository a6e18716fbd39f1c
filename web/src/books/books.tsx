import { useState } from "preact/hooks";
import type { IconName } from "../art/icon";
import { Button, Confirm } from "../controls/buttons";
import { Pending } from "../controls/pending";
import { tried } from "../controls/toasts";
import { HOME } from "../page/pages";
import { go } from "../page/route";
import { saveSpreadsheet } from "../page/share";
import { get, post } from "../protocol/api";
import type { BookOrder, Books } from "../protocol/generated";
import { useReply } from "../protocol/use-reply";
import type { TableProps } from "../table/props";
import { forget } from "../table/visits";
import { dateText, t } from "../words";
import { Games, RealGame } from "./games";
import { People } from "./people";
import type { BookProps } from "./props";

function NewSeason({ give, back }: BookProps) {
  return (
    <>
      <p>{t("books.season.help")}</p>
      <Button kind="main" onClick={async () => (await give({ type: "new_season" })) && back()}>
        {t("books.season")}
      </Button>
    </>
  );
}

function Delete({ give, state }: BookProps) {
  const erase = async () => {
    if (!(await give({ type: "delete" }))) return;
    go(HOME, "replace");
    forget(state.code);
  };
  return <Confirm text={t("books.delete.help")} yes={t("books.delete.yes")} onYes={erase} />;
}

const PARTS = {
  "books.enter": ["plus", RealGame],
  "books.people": ["people", People],
  "books.games": ["pencil", Games],
  "books.season": ["trophy", NewSeason],
  "books.delete": ["close", Delete],
} satisfies Record<string, [IconName, unknown]>;
type Part = keyof typeof PARTS;

function Downloads({ books, code }: { books: Books; code: string }) {
  const save = (sheet: string, query?: { season: string }) => () =>
    saveSpreadsheet(`tables/${code}/${sheet}`, query);
  return (
    <>
      <h3>{t("books.download")}</h3>
      <div class="menu">
        <Button shape="row" icon="download" onClick={save("standings")}>
          {t("standings")}
        </Button>
        <Button shape="row" icon="download" onClick={save("games")}>
          {t("standings.games")}
        </Button>
      </div>
      {[...books.seasons].reverse().map(({ number, ended, games, players }) => (
        <Button
          key={number}
          shape="row"
          icon="download"
          onClick={save("standings", { season: String(number) })}
        >
          {t("books.season.past", { n: number })} · {dateText(ended)}
          <small>
            {t("standings.played", { n: games })} ·{" "}
            {players
              .slice(0, 3)
              .map(({ name, rating }, place) => `${place + 1}. ${name} (${rating})`)
              .join(" ")}
          </small>
        </Button>
      ))}
    </>
  );
}

export function TableBooks({ table, state }: TableProps) {
  const [part, show] = useState<Part | null>(null);
  const path = `tables/${state.code}/books`;
  const { reply: books, problem, setReply } = useReply(() => get<Books>(path), [state.phase]);
  if (!books) return <Pending problem={problem} />;

  const send = (order: BookOrder) =>
    post<Books>(path, { token: table.linkOf(state.host)?.token, order }).then(setReply);
  const give = (order: BookOrder) => tried(send(order));
  if (part && table.hosting) {
    const [, Body] = PARTS[part];
    return (
      <>
        <Button kind="quiet" shape="row" icon="left" onClick={() => show(null)}>
          {t("books.back")}
        </Button>
        <h3>{t(part)}</h3>
        <Body books={books} state={state} send={send} give={give} back={() => show(null)} />
      </>
    );
  }
  return (
    <>
      {!table.hosting && <p class="note">{t("books.hostOnly")}</p>}
      {(Object.keys(table.hosting ? PARTS : {}) as Part[]).map((name) => (
        <Button key={name} shape="row" icon={PARTS[name][0]} onClick={() => show(name)}>
          {t(name)}
        </Button>
      ))}
      <Downloads books={books} code={state.code} />
    </>
  );
}
