import { RULES, withText } from "../model/options";
import type { Store } from "../model/store";
import type { Answers } from "../work/answers";
import { failureOf } from "../work/outcome";
import { button, byId, say, setIdle } from "./dom";
import { Form } from "./form";

export function showRulesPanel(store: Store, answers: Answers): void {
  const parent = byId("rule");
  const form = new Form(parent, RULES, (name, text) =>
    store.change({ rules: withText(store.value.puzzle.rules, name, text) }),
  );
  const reset = button("rules-reset", () => {
    if (Object.keys(store.value.puzzle.rules).length > 0) store.change({ rules: {} });
  });
  store.watch(["puzzle"], ({ puzzle: { rules } }) => {
    const count = Object.keys(rules).length;
    form.show(rules);
    setIdle(reset, count === 0);
    say(byId("rule-count"), count ? String(count) : "");
  });
  answers.watch(["solve"], ({ solve }) => form.explain(failureOf(solve), store.value.puzzle.rules));
}
