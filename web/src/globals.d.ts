// What miniquad's gl.js and quad-snd's audio.js define, as far as the page uses it.

interface Exports {
  memory: WebAssembly.Memory;
  main(): void;
  arcade_inbox(length: number): number;
  arcade_message(wordsLength: number): void;
  arcade_think(milliseconds: number): number;
}

interface Navigator {
  /** Safari's alone. */
  audioSession?: { type: string };
}

declare const importObject: { env: Record<string, (...values: number[]) => unknown> };
declare const plugins: unknown[];
declare const audio_context: AudioContext | undefined;
declare function register_plugins(plugins: unknown[]): void;
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: Exports;

/** Reads the running program, for tests and bug reports: `arcade.ask("text")`, `"outline"`, `"state"` or `"load"`. */
declare var arcade: { ask(question: string): string };
