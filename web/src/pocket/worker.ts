/** A worker with Python in it. One is the host, and a second does the coach's long work. */

import { expose } from "comlink";
import { bringData, type Files, startPython } from "./runtime";

/** As dudo/pocket/page.py describes it. */
export interface Page {
  read(prefix: string): Promise<string>;
  write(changes: string): Promise<void>;
  compute(job: number, work: string, more: boolean): Promise<string>;
  abandon(job: number): void;
  heard(connection: number, message: string): void;
  closed(connection: number, code: number): void;
  progress(share: number): void;
}

/** As dudo/pocket/pocket.py has it. */
interface Pocket {
  request(number: number, method: string, path: string, body: unknown): Promise<string>;
  connect(number: number, code: string): void;
  send(number: number, message: string): void;
  end(number: number): void;
}

let pocket: Pocket;
let carryOut: (job: string) => Promise<string>;
let toPython: (value: unknown) => unknown;

const worker = {
  async start(files: Files, client: string, remote: Page) {
    const python = await startPython(files, (share) => remote.progress(share));
    // Plain functions, since Python would probe a remote object for members that it has not got.
    const page = {
      read: (prefix: string) => remote.read(prefix),
      write: (changes: string) => remote.write(changes),
      compute: (job: number, work: string, more: boolean) => remote.compute(job, work, more),
      abandon: (job: number) => void remote.abandon(job),
      heard: (connection: number, message: string) => void remote.heard(connection, message),
      closed: (connection: number, code: number) => void remote.closed(connection, code),
      bring: (name: string) => bringData(python, files, name),
    };
    // Imports make no garbage worth looking for.
    python.runPython(
      "import gc; gc.disable(); import dudo.pocket.pocket; gc.freeze(); gc.enable()",
    );
    pocket = python.pyimport("dudo.pocket.pocket").Pocket(page, client);
    const { carry_out } = python.pyimport("dudo.pocket.compute");
    carryOut = (job) => carry_out(page, job);
    toPython = python.toPy;
  },
  request: async (number: number, method: string, path: string, body: ArrayBuffer) =>
    await pocket.request(number, method, path, toPython(new Uint8Array(body))),
  connect: (number: number, code: string) => pocket.connect(number, code),
  send: (number: number, message: string) => pocket.send(number, message),
  end: (number: number) => pocket.end(number),
  carryOut: async (job: string) => await carryOut(job),
};

export type PythonWorker = typeof worker;
expose(worker);
