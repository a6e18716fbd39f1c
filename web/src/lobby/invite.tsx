import { useEffect } from "preact/hooks";
import { Icon } from "../art/icon";
import { Button } from "../controls/buttons";
import { Select } from "../controls/fields";
import { useInterval } from "../page/events";
import { type Page, tablePage } from "../page/pages";
import { addressOf } from "../page/route";
import { shareLink } from "../page/share";
import { getText, tableSummary } from "../protocol/api";
import { useReply } from "../protocol/use-reply";
import type { TableProps } from "../table/props";
import { t } from "../words";
import "./invite.css";

const LOOK_EVERY = 5_000;
const BLANK = "<svg xmlns='http://www.w3.org/2000/svg'/>";

/** Keeps the link true when the host chooses another address, or the computer changes network. */
function useFreshLink({ table, state }: TableProps): void {
  const { reply, retry } = useReply(() => tableSummary(table.code), [state.settings.address]);
  useInterval(LOOK_EVERY, () => document.hidden || retry());
  useEffect(() => {
    if (reply) table.summary.value = reply;
  }, [reply]);
}

function AddressChoice({ table, state }: TableProps) {
  const addresses = table.summary.value?.addresses ?? [];
  const chosen = addresses.find(({ host }) => host === state.settings.address)?.host ?? null;
  const inUse = addresses.every(({ host }) => table.summary.value?.join_url.includes(`/${host}:`));
  if (!table.hosting || (addresses.length < 2 && inUse && !chosen)) return null;
  const options = addresses.map(({ host, adapter }) => ({
    value: host,
    label: adapter ? `${host} (${adapter})` : host,
  }));
  return (
    <div class="address-choice">
      <Select<string | null>
        label={t("invite.address")}
        options={[{ value: null, label: t("invite.address.auto") }, ...options]}
        value={chosen}
        onChange={(address) => table.send({ type: "configure", address })}
      />
      <small>{t("invite.address.help")}</small>
    </div>
  );
}

/** Drawn again whenever the link changes. */
function QrCode({ path, url }: { path: string; url?: string }) {
  const draw = () => (url ? getText(`${path}/qr.svg`) : null);
  const { reply: svg = BLANK } = useReply(draw, [path, url], LOOK_EVERY);
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return <img src={src} alt={t("invite.qr")} width={200} height={200} />;
}

interface TicketProps {
  /** Of the table or tournament, in the API. */
  path: string;
  code: string;
  url?: string;
  note: string;
}

export function Ticket({ path, code, url, note }: TicketProps) {
  return (
    <div class="line plate ticket">
      <QrCode path={path} url={url} />
      <div>
        <small>{note}</small>
        <b class="code">{code}</b>
        <small class="address">
          {url
            ?.replace(/^http:\/\//, "")
            .split(/(?=\/[tn]\/)/)
            .map((part) => (
              <span key={part}>{part}</span>
            ))}
        </small>
      </div>
    </div>
  );
}

export function ShareButtons({ url, screen }: { url?: string; screen: Page }) {
  return (
    <div class="pair">
      <Button icon="link" off={!url} onClick={() => url && shareLink(url)}>
        {t("invite.share")}
      </Button>
      <a class="button plain" href={addressOf(screen)} target="_blank" rel="noopener">
        <Icon name="tv" />
        <span>{t("tv")}</span>
      </a>
    </div>
  );
}

export function Invite(props: TableProps) {
  const { table, state } = props;
  useFreshLink(props);
  const url = table.summary.value?.join_url;
  return (
    <section class="invite" aria-label={t("invite")}>
      <Ticket
        path={`tables/${state.code}`}
        code={state.code}
        url={url}
        note={t(state.settings.locked ? "invite.locked" : "invite.scan")}
      />
      {table.role !== "tv" && <ShareButtons url={url} screen={tablePage(state.code, "tv")} />}
      <AddressChoice {...props} />
    </section>
  );
}
