import { addressOf, viewNames } from "./board/address";
import { examples } from "./board/examples";
import { navigate } from "./board/navigation";
import { BoardStore } from "./board/store";
import { designView } from "./design/design";
import { find, reasonFor } from "./dom";
import { loadEngine } from "./engine/engine";
import { exploreView } from "./explore/explore";
import { addControls } from "./options";
import { practiseView } from "./practise/practise";

async function start(): Promise<void> {
  const engine = await loadEngine();
  const description = engine("describe", {});
  addControls(description);
  const store = new BoardStore(engine, description, examples.classic.text);
  const views = {
    explore: exploreView(store),
    practise: practiseView(store),
    design: designView(store),
  };
  navigate(store, (current, board) => {
    for (const name of viewNames) {
      find(HTMLElement, `#${name}`).hidden = name !== current;
      const link = find(HTMLAnchorElement, `nav [data-view=${name}]`);
      link.href = addressOf(name, board);
      link.ariaCurrent = name === current ? "page" : null;
    }
    views[current]();
  });
}

const loading = find(HTMLElement, "#loading");
start().then(
  () => loading.remove(),
  (error: unknown) => {
    loading.textContent = `The page could not start. ${reasonFor(error)}`;
  },
);
