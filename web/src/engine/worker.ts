import { reasonFor } from "../dom";
import type { Notice, Order } from "./background";
import { loadEngine } from "./engine";

function tell(notice: Notice): void {
  postMessage(notice);
}

onmessage = async ({ data }: MessageEvent<Order>) => {
  const engine = await loadEngine().catch(() => null);
  if (!engine) {
    tell("not-loaded");
    return;
  }
  try {
    tell({ reply: engine(data.name, data.request, (question) => tell(question as Notice)) });
  } catch (error) {
    tell({ refusal: reasonFor(error) });
  }
};
