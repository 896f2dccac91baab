import type { Progress, Replies, Request } from "./calls";

type LongCall = "odds" | "design";

export interface Order {
  name: LongCall;
  request: Request;
}

export type Notice = Progress | { reply: Replies[LongCall] } | { refusal: string } | "not-loaded";

/** A call that may work if it is made again. */
export class NotLoaded extends Error {
  constructor() {
    super("A part of the page did not load; check the connection.");
  }
}

/** Runs one long call at a time in a worker, so that the page stays live and can cancel it. */
export class Background {
  #worker: Worker | undefined;

  /** Cancels the call before. The promise of a cancelled call never settles. */
  call<Name extends LongCall>(
    name: Name,
    request: Request,
    onProgress?: (words: string) => void,
  ): Promise<Replies[Name]> {
    this.cancel();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker = worker;
    worker.postMessage({ name, request } satisfies Order);
    return new Promise((resolve, reject) => {
      worker.onerror = () => reject(new NotLoaded());
      worker.onmessage = ({ data }: MessageEvent<Notice>) => {
        if (data === "not-loaded") {
          reject(new NotLoaded());
          return;
        }
        if ("progress" in data) {
          onProgress?.(data.progress);
          return;
        }
        this.cancel();
        if ("reply" in data) resolve(data.reply as Replies[Name]);
        else reject(new Error(data.refusal));
      };
    });
  }

  cancel(): void {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
  }
}
