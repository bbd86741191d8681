/** Puts the page together. */

import { Board } from "./board/board";
import { opening } from "./examples";
import { listenToKeys } from "./input/keyboard";
import { listenToPointers } from "./input/pointer";
import { Address } from "./keep/address";
import { keepSession, restored } from "./keep/session";
import { Shelf } from "./keep/shelf";
import { Store } from "./model/store";
import { showAnswer } from "./panels/answer";
import { byId } from "./panels/dom";
import { followTheme, showTabs } from "./panels/frame";
import { showLevelsPanel } from "./panels/levels";
import { Loader, offerExamples } from "./panels/loader";
import { showMazePanel } from "./panels/maze";
import { showNotices } from "./panels/notice";
import { showPlayPanel } from "./panels/play";
import { offerReading } from "./panels/reading";
import { showRoutePanel } from "./panels/route";
import { showRulesPanel } from "./panels/rules";
import { showSharePanel } from "./panels/share";
import { showToolbar } from "./panels/toolbar";
import { Answers } from "./work/answers";

followTheme();
const shelf = new Shelf();
const store = new Store(await restored(shelf, opening));
// It listens first, so outdated answers are gone before any panel hears of a change.
const answers = new Answers(store);
const address = new Address(store);
const board = new Board(byId("board", HTMLCanvasElement), store, answers);
const loader = new Loader(store, shelf, answers.runner());

keepSession(store, shelf, address);
showTabs(store);
showNotices(store);
showToolbar(store, board);
showAnswer(store, answers);
showRoutePanel(store, answers);
showRulesPanel(store, answers);
showPlayPanel(store, answers);
showLevelsPanel(store, shelf);
showSharePanel(store, answers, address);
showMazePanel(store, loader);
offerExamples(store, loader);
offerReading(store, loader, address);
listenToPointers(board, store);
listenToKeys(board, store, answers);
