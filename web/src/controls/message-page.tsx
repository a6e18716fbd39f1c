import type { ComponentChildren } from "preact";
import { Cup, StillLife } from "../art/cup";
import { HOME } from "../page/pages";
import { useTitle } from "../page/screen";
import { t } from "../words";
import { Button, PageLink } from "./buttons";
import { LanguageSelect } from "./fields";
import { Pending, type PendingProps } from "./pending";
import "./message-page.css";

/** The foot of a page that a link may have led straight to. */
export const WayHome = () => (
  <footer class="spread way-home">
    <PageLink to={HOME} kind="quiet" icon="home">
      {t("home")}
    </PageLink>
    <LanguageSelect bare />
  </footer>
);

/** A page with one thing to say or ask. */
export function MessagePage({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <main class="page splash message-page">
      <StillLife />
      <div class="panel stack">
        <h1>{title}</h1>
        {children}
      </div>
      <WayHome />
    </main>
  );
}

/** For a tab that another has taken the place of. */
export function PlayHere(props: { title: string; why: string; onClick: () => void }) {
  return (
    <MessagePage title={props.title}>
      <p role="alert">{props.why}</p>
      <Button kind="main" onClick={props.onClick}>
        {t("tabs.playHere")}
      </Button>
    </MessagePage>
  );
}

export function Waiting({ text = t("loading") }) {
  return (
    <main class="page centred waiting">
      <Cup owner={0} />
      <h1 aria-live="polite">{text}</h1>
    </main>
  );
}

export function PendingPage({ title, ...pending }: PendingProps & { title: string }) {
  if (!pending.problem) return <Waiting />;
  return (
    <MessagePage title={title}>
      <Pending {...pending} />
    </MessagePage>
  );
}
