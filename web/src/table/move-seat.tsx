import { useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import { Pending } from "../controls/pending";
import { useInterval } from "../page/events";
import { shareLink } from "../page/share";
import type { SeatPass } from "../protocol/generated";
import { playerById } from "../protocol/reading";
import { useReply } from "../protocol/use-reply";
import { t } from "../words";
import { makePass } from "./passes";
import type { TableProps } from "./props";
import "./move-seat.css";

function Pass({ code, token }: { code: string; token: string | null }) {
  const { reply: pass, problem, retry } = useReply(() => makePass(code, token), []);
  const [expired, expire] = useState<SeatPass>();
  const live = pass && pass !== expired;
  useInterval(live ? pass.seconds * 1000 : false, () => expire(pass));
  if (!live) return <Pending problem={pass ? "pass_expired" : problem} retry={retry} />;
  return (
    <>
      <p>{t("moveSeat.help", { n: pass.seconds / 60 })}</p>
      <img class="seat-pass" src={pass.qr} alt={t("moveSeat.qr")} width={240} height={240} />
      <Button icon="link" onClick={() => shareLink(pass.url)}>
        {t("moveSeat.send")}
      </Button>
    </>
  );
}

export function MoveSeat({ table, state }: TableProps) {
  const links = table.links.value;
  const [chosen, choose] = useState(links.length === 1 ? links[0] : undefined);
  if (chosen && links.includes(chosen)) return <Pass code={table.code} token={chosen.token} />;
  return (
    <>
      <p>{t("moveSeat.whose")}</p>
      {links.map((each) => (
        <Button key={each.token} onClick={() => choose(each)}>
          {playerById(state, each.state.value?.me).name}
        </Button>
      ))}
    </>
  );
}
