import { Maze } from "mazeway";

console.log(String(Maze.parse("S.G").solve()));
