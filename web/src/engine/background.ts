import type { Progress, Replies, Request } from "./calls";

type LongCall = "odds" | "design";

export interface Order {
  name: LongCall;
  request: Request;
}

export type Notice = Progress | { reply: Replies[LongCall] } | { refusal: string };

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
      worker.onerror = () => {
        reject(new Error("A part of the page did not load; check the connection."));
      };
      worker.onmessage = ({ data }: MessageEvent<Notice>) => {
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
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
  }
}
