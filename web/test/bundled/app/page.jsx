import { Maze } from "mazeway";

import Button from "./button.jsx";

export const dynamic = "force-dynamic";

export default function Page() {
  return (
    <>
      <p>{String(Maze.parse("S.G").solve())}</p>
      <Button />
    </>
  );
}
