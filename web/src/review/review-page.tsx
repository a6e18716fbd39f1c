import { useState } from "preact/hooks";
import { Button, FileButton, PageLink } from "../controls/buttons";
import { MessagePage, Waiting } from "../controls/message-page";
import { Pending } from "../controls/pending";
import { tried } from "../controls/toasts";
import { recordIn } from "../fair/record-file";
import type { GameRecord } from "../fair/verify";
import { tablePage } from "../page/pages";
import { addressOf } from "../page/route";
import { saveFile, shareLink } from "../page/share";
import { ON_SITE } from "../page/site";
import { get, getText, post, Refusal, tableSummary } from "../protocol/api";
import type { Player, Review } from "../protocol/generated";
import { useReply } from "../protocol/use-reply";
import { tableTitle } from "../table/table-name";
import { visits, visitTo } from "../table/visits";
import { language, t } from "../words";
import { fileProblemText } from "./file-problem";
import { Report } from "./report";

interface Game {
  code: string;
  number: number;
}

interface AtTable {
  company?: Player[];
  /** The ids of the people on this device. */
  here?: (number | null | undefined)[];
}

function PastGame({ code, number, company, here }: Game & AtTable) {
  const record = `tables/${code}/games/${number}`;
  const ask = (unwanted: AbortSignal) => get<Review>(`${record}/review`, unwanted);
  const { reply: review, problem, retry } = useReply(ask, []);
  // The host's own address may be localhost, which is of no use to anyone else.
  const { reply: summary } = useReply(() => tableSummary(code), [problem]);
  const share = () =>
    shareLink(
      addressOf({ page: "review", code, game: number }, summary && new URL("..", summary.join_url)),
    );
  const save = () =>
    tried(getText(record).then((text) => saveFile(`dudo-${code}-${number}.json`, text)));
  const back = (
    <PageLink to={tablePage(code)} icon="left">
      {tableTitle(code, summary?.name)}
    </PageLink>
  );
  if (!review && !problem) return <Waiting text={t("review.loading")} />;
  if (!review) {
    return (
      <MessagePage title={t("review")}>
        <Pending problem={problem === "not_found" ? "no_such_game" : problem} retry={retry} />
        {problem !== "no_such_table" && back}
      </MessagePage>
    );
  }
  const { cast } = visitTo(code);
  return (
    <Report
      review={review}
      title={t("game.number", { n: number })}
      back={back}
      cast={cast?.game === number ? cast.seats : []}
      company={company}
      readers={company?.filter(({ id }) => here?.includes(id)) ?? []}
      source={{ code, game: number }}
    >
      <div class={ON_SITE ? "stack" : "pair"}>
        {!ON_SITE && (
          <Button icon="link" onClick={share}>
            {t("invite.share")}
          </Button>
        )}
        <Button icon="download" onClick={save}>
          {t("review.download")}
        </Button>
      </div>
    </Report>
  );
}

function RecordFile() {
  const [opened, setOpened] = useState<{ name: string; review: Review; record?: GameRecord }>();
  const [problem, setProblem] = useState<Refusal>();
  const [busy, setBusy] = useState(false);
  const read = async (file: File) => {
    setBusy(true);
    setProblem(undefined);
    try {
      const review = await post<Review>("review", file);
      const record = await recordIn(file);
      setOpened({ name: file.name, review, record });
    } catch (error) {
      setProblem(error instanceof Refusal ? error : new Refusal("server_fault"));
    }
    setBusy(false);
  };
  if (busy) return <Waiting text={t("review.loading")} />;
  if (opened) {
    const back = (
      <Button icon="left" onClick={() => setOpened(undefined)}>
        {t("home.record")}
      </Button>
    );
    return (
      <Report
        review={opened.review}
        title={opened.name}
        back={back}
        cast={[]}
        readers={visits().flatMap(({ name }) => (name ? [{ name }] : []))}
        source={{ record: opened.record }}
      />
    );
  }
  return (
    <MessagePage title={t("home.record")}>
      <p>{t("review.open.help")}</p>
      <FileButton kind="main" onFile={read}>
        {t("review.choose")}
      </FileButton>
      {problem && (
        <p class="problem" role="alert">
          {fileProblemText(problem)}
          {/* The server's own words say more, but only in English. */}
          {language.value === "en" && <small>{problem.message}</small>}
        </p>
      )}
    </MessagePage>
  );
}

export function ReviewPage({ game, ...table }: { game: Game | null } & AtTable) {
  return game ? (
    <PastGame key={`${game.code} ${game.number}`} {...game} {...table} />
  ) : (
    <RecordFile />
  );
}
