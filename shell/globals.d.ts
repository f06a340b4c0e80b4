/** The hashed names and the sizes of this build's files, filled in when the site is assembled. */
declare const DOWNLOADS: {
  wasm: Download;
  bundles: Record<string, Download>;
  /** Plain JSON, so that the page can say in any language that WebAssembly is blocked. */
  languages: Record<string, string>;
  /** The script of play by link. */
  post: string;
};

/** For each language, its translations of what the watchdog says. */
declare const FIRST_WORDS: Record<string, Record<string, string>>;

interface Download {
  name: string;
  size: number;
}

/** What Emscripten makes of web/. */
declare module 'srps-wasm' {
  export interface Game {
    /** Draws a frame. Returns the milliseconds until the next is due, or -1 if only input can change it. */
    _srpsFrame(): number;
    _srpsRebuildPicture(): void;
    _srpsExportEverything(): void;
  }
  export default function createGame(options: {
    canvas: HTMLCanvasElement;
    bridge: object;
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Game>;
}
