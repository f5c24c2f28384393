export interface Board {
  id: string;
  /** Its name in the main.py that starts it. */
  module: string;
  name: string;
  screen: string;
  buttons: number;
  touch: boolean;
  megabytes: number[];
  panels: string[];
  mainWhileCutOff: string;
}

/** What installer.py tells the page. */
export interface Catalogue {
  boards: Board[];
  /** The source of tools/device/inventory.py. */
  inventory: string;
  /** A pattern for the paths of saves. */
  saves: string;
  programFolders: string[];
  staging: string;
  /** The MD5 of a megabyte of erased flash. */
  erasedMegabyte: string;
}

/** A stretch of the flash. */
export interface Piece {
  address: number;
  md5: string;
  data: Uint8Array;
}

/** One press of the button. */
export interface Job {
  port: SerialPort;
  catalogue: Catalogue;
  board: Board;
  /** The display controller, or "" to leave it as it is. */
  panel: string;
  /** Shows the name of a stage, with the share of it that is done. */
  progress(stage: string, share?: number): void;
  found(text: string): void;
}

/** The start of each file's SHA-256 by path, or "" for a file that cannot be read. */
export type Hashes = Map<string, string>;
