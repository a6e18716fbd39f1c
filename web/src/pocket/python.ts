/** A worker with Python, which is started when it is needed, and again after it has failed. */

import files from "virtual:runtime-files";
import type { Remote } from "comlink";
import { proxy, wrap } from "comlink";
import type { Page, PythonWorker } from "./worker";

const CLIENT = "site";

export class Python {
  private running?: { ready: Promise<Remote<PythonWorker>>; ended: Promise<never>; end(): void };

  constructor(
    private readonly page: Page,
    private readonly onEnd = () => {},
  ) {}

  /** Calls are made in the order in which they come. Rejects if the worker fails or is stopped. */
  async use<T>(call: (python: Remote<PythonWorker>) => Promise<T> | T): Promise<T> {
    this.running ??= this.start();
    const { ready, ended, end } = this.running;
    try {
      return await Promise.race([ended, ready.then(call)]);
    } catch (error) {
      end();
      throw error;
    }
  }

  stop(): void {
    this.running?.end();
  }

  private start() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const python = wrap<PythonWorker>(worker);
    let reject: (error: Error) => void;
    const running = {
      ready: python.start(files, CLIENT, proxy(this.page)).then(() => python),
      ended: new Promise<never>((_, rejecter) => {
        reject = rejecter;
      }),
      end: () => {
        if (this.running !== running) return;
        this.running = undefined;
        worker.terminate();
        reject(new Error("The worker has ended."));
        this.onEnd();
      },
    };
    worker.onerror = running.end;
    return running;
  }
}
