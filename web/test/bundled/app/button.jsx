"use client";

import { Maze } from "mazeway";

export default function Button() {
  return <button ref={(button) => button?.replaceChildren(Maze.parse("S.G").solve())} />;
}
