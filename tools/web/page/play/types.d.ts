import type { Files } from "../bundle.js";

/** tools/device/web_driver.py. Times are in ms since the worker started. */
export interface Driver {
  power_on(language: string, forFingers: boolean): number;
  press(action: string, down: boolean, ms: number): void;
  touch(x: number, y: number, down: boolean, ms: number): void;
  tick(ms: number): string;
  hide(): void;
}

/** What a tick came to. */
export interface State {
  /** When the firmware's sleep ends. */
  due: number;
  busy: boolean;
  animating: boolean;
  painted: [top: number, bottom: number] | null;
  stored: boolean;
  /** The speaker's changes: when, and Hz or 0. */
  tones: [number, number][];
  /** The backlight, from 0 to 1. */
  light: number;
  screen: string;
  language: string;
  muted: boolean;
}

/** From the page to the worker. `visit` counts the times that the page has come into view. */
export type Order =
  | { kind: "start"; files: Files; language: string; forFingers: boolean; width: number; height: number }
  | { kind: "press"; action: string; down: boolean }
  | { kind: "touch"; x: number; y: number; down: boolean }
  | { kind: "show"; visit: number }
  | { kind: "hide" };

/** From the worker to the page. */
export type Report =
  | { kind: "state"; state: State }
  | { kind: "picture"; picture: ImageData; top: number; visit: number }
  | { kind: "files"; files: Files }
  | { kind: "stopped"; cause: string };
