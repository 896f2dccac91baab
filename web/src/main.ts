import { addressOf, readAddress, viewNames } from "./board/address";
import { examples } from "./board/examples";
import { BoardStore } from "./board/store";
import { designView } from "./design/design";
import { find, reasonFor } from "./dom";
import { loadEngine } from "./engine/engine";
import { exploreView } from "./explore/explore";
import { addControls } from "./options";
import { practiseView } from "./practise/practise";

/** Marks an entry of the history that the page has shown. */
const visited = "visited";

async function start(): Promise<void> {
  const engine = await loadEngine();
  const description = engine("describe", {});
  addControls(description);
  const store = new BoardStore(engine, description, examples.classic.text);
  const views = {
    explore: exploreView(store),
    practise: practiseView(description),
    design: designView(store),
  };
  const first = readAddress();
  let current = first.view;
  let linked = first.board === store.study.file ? null : first.board;
  let addressTimer: number | undefined;

  function render(): void {
    // A damaged link stays as it came, so that a reload does not show some other board.
    const board = store.refusal && store.source.text === linked ? linked : store.study.file;
    for (const name of viewNames) {
      find(HTMLElement, `#${name}`).hidden = name !== current;
      const link = find(HTMLAnchorElement, `nav [data-view=${name}]`);
      link.href = addressOf(name, board);
      link.ariaCurrent = name === current ? "page" : null;
    }
    views[current]();
    // Browsers limit how often a page may rewrite its address.
    clearTimeout(addressTimer);
    const shown = location.hash;
    addressTimer = window.setTimeout(() => {
      // An address that has just been followed changes before its event arrives.
      if (location.hash === shown) history.replaceState(visited, "", addressOf(current, board));
    }, 200);
  }

  function followAddress(): void {
    const { view, board } = readAddress();
    // The views share one board, so going back to another does not bring back an older board.
    const isReturn = view !== current && history.state === visited;
    if (view !== current) scrollTo(0, 0);
    current = view;
    if (board === null || board === store.study.file || isReturn) {
      render();
    } else {
      linked = board;
      store.open(board);
    }
  }

  if (linked !== null) store.open(linked);
  store.forgetHistory();
  store.onChange = render;
  addEventListener("hashchange", followAddress);
  render();
}

const loading = find(HTMLElement, "#loading");
start().then(
  () => loading.remove(),
  (error: unknown) => {
    loading.textContent = `The page could not start. ${reasonFor(error)}`;
  },
);
