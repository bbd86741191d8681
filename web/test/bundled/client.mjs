import { Maze } from "mazeway";

document.querySelector("p").append(Maze.parse("S.G").solve());
