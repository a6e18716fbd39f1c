/** What a player must know of their table while something else covers it. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PageLink } from "../controls/buttons";
import { sheetsOpen } from "../controls/sheet";
import { tablePage } from "../page/pages";
import { useWakeLock } from "../page/screen";
import { buzz, sound } from "../page/sound";
import { Status, statusText } from "../play/status";
import { awaitedPerson } from "../protocol/reading";
import { t } from "../words";
import type { TableProps } from "./props";
import { Requests } from "./requests";
import "./call-back.css";

type Props = Omit<TableProps, "open">;

const isInGame = ({ table, state }: Props) =>
  state.phase === "playing" && state.seats.some((id, seat) => table.linkOf(id) && state.dice[seat]);

/** Whether the table waits for a move from this device. */
export const isAwaited = ({ table, state }: Props) =>
  table.linkOf(awaitedPerson(state)?.id) !== undefined;

/** `children` is the way back to the table. */
export function TableCall({ children, ...props }: Props & { children: ComponentChildren }) {
  const { state } = props;
  const awaited = isAwaited(props);
  return (
    <div class="notice table-call" data-awaited={awaited}>
      {awaited || state.paused ? (
        <Status state={state} />
      ) : (
        <p>{t("back.playing", { n: state.game })}</p>
      )}
      {children}
    </div>
  );
}

/** For the reader of a review or the standings. */
export function ReaderNotices(props: Props) {
  return (
    <>
      <Requests {...props} />
      {isInGame(props) && (
        <TableCall {...props}>
          <PageLink to={tablePage(props.state.code)} kind="main">
            {t("back.table")}
          </PageLink>
        </TableCall>
      )}
    </>
  );
}

/** Chimes for that reader, and keeps their notices at the foot of the page. */
export function CallBack(props: Props) {
  const { state } = props;
  useWakeLock();
  const [known] = useState(state.game);
  const [inGame, awaited] = [isInGame(props), isAwaited(props)];
  const news = awaited ? statusText(state) : t("back.playing", { n: state.game });
  const call = () => {
    sound("turn");
    buzz();
    const { title } = document;
    document.title = news;
    return () => {
      if (document.title === news) document.title = title;
    };
  };
  useLayoutEffect(
    () => (inGame && !awaited && state.game !== known ? call() : undefined),
    [inGame && state.game],
  );
  useLayoutEffect(() => (awaited ? call() : undefined), [awaited && state.step]);
  return (
    <div class="floating call-back" role="alert">
      {!sheetsOpen.value && <ReaderNotices {...props} />}
    </div>
  );
}
