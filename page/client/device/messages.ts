// What passes between a page and the host's worker. `page` is "" for the tab that started it.

export type ToWorker =
  /** With an `invitation`, it is from a guest. */
  | { page: string; text: string; invitation?: string }
  | { gone: string }
  /** The host's owner is here, so its clocks may run. */
  | { beat: true };

export interface Company {
  guests: number;
  /** The host's own time, while it is one that stops. */
  time: number | null;
  /** It has been stopped for so long that it had better start afresh. */
  isOverdue: boolean;
}

export interface FromWorker {
  page?: string;
  text?: string;
  ready?: boolean;
  trouble?: "download" | "unsupported" | "memory" | "storage" | "crash";
  detail?: string;
  tick?: boolean;
  company?: Company;
}

/** The worker, or the way to another tab's. */
export interface Line {
  postMessage(message: ToWorker): void;
  terminate(): void;
}
