import { signal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import { MessagePage, Waiting } from "../controls/message-page";
import { bringWords, errorText, t } from "../words";
import type { ReviewPage as Loaded } from "./review-page";

const loaded = signal<typeof Loaded | null>(null);

/** The review's code is fetched when it is first wanted, to keep the first page light. */
export function ReviewPage(props: ComponentProps<typeof Loaded>) {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    Promise.all([import("./review-page"), bringWords("review", "reasons")]).then(
      ([module]) => {
        loaded.value = module.ReviewPage;
      },
      () => setFailed(true),
    );
  }, []);
  if (loaded.value) return <loaded.value {...props} />;
  if (!failed) return <Waiting text={t("loading")} />;
  // A browser remembers a failed import until the page is loaded again.
  return (
    <MessagePage title={t("over.review")}>
      <p class="problem">{errorText("offline")}</p>
      <Button kind="main" onClick={() => location.reload()}>
        {t("retry")}
      </Button>
    </MessagePage>
  );
}
