/* tslint:disable */
/* eslint-disable */

/**
 * The coach of one game.
 */
export class Coach {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * This turn's hints, as good as the time given allows.
     */
    hints(milliseconds: number): string;
    /**
     * The language of the lists that it needs.
     */
    lang(): string;
    /**
     * Their names. It reasons over a list itself, never over a day's schedule.
     */
    lists(): string[];
    /**
     * A coach with no lists yet.
     */
    constructor(record: string);
    /**
     * Shelves one of them.
     */
    put(list: string, text: string): void;
    /**
     * A review of a game on a grid, as exact as the time given allows.
     */
    review(milliseconds: number): string;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_coach_free: (a: number, b: number) => void;
    readonly coach_hints: (a: number, b: number) => [number, number, number, number];
    readonly coach_lang: (a: number) => [number, number];
    readonly coach_lists: (a: number) => [number, number];
    readonly coach_new: (a: number, b: number) => [number, number, number];
    readonly coach_put: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly coach_review: (a: number, b: number) => [number, number, number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
