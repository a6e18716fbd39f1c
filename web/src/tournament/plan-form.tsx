import { useState } from "preact/hooks";
import { Fold, Select, Toggle, withChosen } from "../controls/fields";
import { NameForm } from "../controls/name-form";
import { tournamentPage } from "../page/pages";
import { go } from "../page/route";
import { post } from "../protocol/api";
import type { Plan, TournamentOpened, TournamentShown } from "../protocol/generated";
import { RulesEditor } from "../rules";
import { rulesLine } from "../rules/rules-text";
import { homeRules } from "../solo/start";
import { t } from "../words";
import { noteMembership } from "./memory";

type Choices = Pick<
  TournamentShown,
  "rules" | "rounds" | "table_size" | "final" | "minutes" | "real_cups"
>;

interface Props {
  initial: Choices & { name?: string };
  action: string;
  /** May throw a `Refusal`. */
  onPlan: (plan: Plan) => Promise<void>;
}

export function PlanForm({ initial, action, onPlan }: Props) {
  const { rules, rounds, table_size, final, minutes, real_cups } = initial;
  const [plan, setPlan] = useState({ rules, rounds, table_size, final, minutes, real_cups });
  const field = <Name extends keyof Choices>(name: Name) => ({
    value: plan[name],
    onChange: (value: Choices[Name]) => setPlan({ ...plan, [name]: value }),
  });
  const upTo = (last: number, first = 1) =>
    Array.from({ length: last - first + 1 }, (_, n) => first + n);
  const people = (n: number) => ({ value: n, label: t("tour.players", { n }) });
  const limit = (n: number) => ({ value: n, label: t("tour.minutes", { n }) });
  return (
    <NameForm
      label={t("tour.name")}
      action={action}
      initial={initial.name}
      onName={(name) => onPlan({ ...plan, name })}
    >
      <div>
        <Select
          label={t("tour.rounds")}
          options={upTo(20).map((n) => ({ value: n, label: String(n) }))}
          {...field("rounds")}
        />
        <Select
          label={t("tour.size")}
          options={withChosen(upTo(10, 2), table_size).map(people)}
          {...field("table_size")}
        />
        <Select
          label={t("tour.final")}
          options={[
            { value: 0, label: t("tour.none") },
            ...withChosen(upTo(10, 2), final).map(people),
          ]}
          {...field("final")}
        />
        <Select<number | null>
          label={t("tour.limit")}
          options={[
            { value: null, label: t("tour.none") },
            ...withChosen([10, 15, 20, 30, 45, 60], minutes).map(limit),
          ]}
          {...field("minutes")}
        />
        <Toggle label={t("cups")} note={t("tour.cups.note")} {...field("real_cups")} />
      </div>
      <Fold label={t("rules")} note={rulesLine(plan.rules)}>
        <div class="stack">
          <RulesEditor rules={plan.rules} onChange={field("rules").onChange} />
        </div>
      </Fold>
    </NameForm>
  );
}

export function NewTournament() {
  const open = async (plan: Plan) => {
    const { code, token } = await post<TournamentOpened>("tournaments", plan);
    noteMembership(code, { name: plan.name, organiser: token });
    go(tournamentPage(code));
  };
  const usual = { rounds: 3, table_size: 4, final: 4, minutes: null, real_cups: false };
  return (
    <PlanForm
      initial={{ ...usual, rules: homeRules.value }}
      action={t("tour.open")}
      onPlan={open}
    />
  );
}
