/** What the board shows, worked out from the state and the answers. */

import type { Cell } from "mazeway";

import type { Level } from "../model/level";
import type { State } from "../model/state";
import type { Answers } from "../work/answers";
import { gameOf } from "../work/instant";
import { valueOf } from "../work/outcome";
import type { Field, Insight, Solved } from "../work/questions";
import type { Replay } from "../work/replays";

export interface Scene {
  readonly level: Level;
  readonly edge: string | undefined;
  readonly rolls: boolean;
  readonly bodySize: number;
  readonly field: Field | undefined;
  readonly insight: Insight | undefined;
  readonly canonical: Solved | undefined;
  /** Drawn over the canonical route, which then fades. */
  readonly replay: Replay | undefined;
  /** Whether that is some other route, and not a part of the canonical one. */
  readonly isGiven: boolean;
  readonly isFaulty: boolean;
  readonly hint: string | null;
  readonly cursor: Cell | null;
}

function replayIn(
  { puzzle, tab, played, showsPasted, tie }: State,
  answers: Answers,
): Replay | undefined {
  if (tab === "play") return valueOf(gameOf(puzzle, played));
  return answers.recent(showsPasted ? "check" : tie > 0 ? "tie" : "step") ?? undefined;
}

export function sceneOf(state: State, answers: Answers): Scene {
  const { puzzle, tab, overlay, showsPasted, tie, wantsHint, cursor } = state;
  const { level, rules } = puzzle;
  const isPlay = tab === "play";
  const replay = replayIn(state, answers);
  return {
    level,
    edge: rules.edge,
    rolls: rules.roll !== undefined,
    bodySize: Number(rules.agent) || 1,
    field: isPlay ? undefined : answers.recent("distances"),
    insight: overlay === "traps" && !isPlay ? answers.recent("analyze") : undefined,
    canonical: isPlay ? undefined : (answers.recent("solve") ?? undefined),
    replay,
    isGiven: isPlay || showsPasted || tie > 0,
    isFaulty: !isPlay && showsPasted && replay?.verdict === "invalid",
    hint: isPlay && wantsHint ? (valueOf(answers.value.outlook)?.hint ?? null) : null,
    cursor: isPlay ? null : cursor,
  };
}
