/** What can be painted. */

export interface Tool {
  readonly label: string;
  readonly help: string;
  /** Which setting of the brush it uses. */
  readonly detail?: "cost" | "side" | "letter";
}

export const TOOLS: Readonly<Record<string, Tool>> = {
  pan: {
    label: "Pan",
    help: "Drag to move the view. Two fingers or the right button do that with any tool.",
  },
  wall: {
    label: "Wall",
    help: "Draw walls, or begin on one to clear them. Drag an end to move it.",
  },
  floor: { label: "Erase", help: "Makes plain floor: clears all that is on a cell but the ends." },
  terrain: { label: "Terrain", help: "Sets what a cell costs to enter.", detail: "cost" },
  thin: { label: "Thin wall", help: "Click a side of a cell. Keys use this side.", detail: "side" },
  start: { label: "Start", help: "Moves the start here." },
  goal: { label: "Goal", help: "Adds a goal, or removes one. Drag one to move it." },
  blocked: {
    label: "Blocker",
    help: "Another unit: a wall for the route, but no part of the maze.",
  },
  ground: { label: "Ground", help: "A ball stops on it." },
  pit: { label: "Pit", help: "A move that enters it is lost." },
  spike: { label: "Spike", help: "A wall that loses a move into this side.", detail: "side" },
  "one-way": {
    label: "One way",
    help: "A wall, except to a move that goes this way.",
    detail: "side",
  },
  arrow: { label: "Arrow", help: "Sends a ball on this way.", detail: "side" },
  portal: { label: "Portal", help: "Place two: entering one puts you on the other." },
  gate: { label: "Gate", help: "Floor that becomes a wall once it is left." },
  coin: { label: "Coin", help: "No goal counts until every coin is held." },
  key: { label: "Key", help: "Opens the doors with its letter.", detail: "letter" },
  door: { label: "Door", help: "A wall until the key with its letter is held.", detail: "letter" },
  breakable: { label: "Breakable", help: "A wall that the rule “Breaks” may pass." },
  box: { label: "Box", help: "Entering its cell pushes it one cell on, if it has room." },
  target: { label: "Target", help: "No goal counts until every target holds a box." },
  void: { label: "Void", help: "No part of the board: the rule “Edge” applies here." },
};
