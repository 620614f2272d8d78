/* tslint:disable */
/* eslint-disable */

/**
 * The lists loaded so far, a dealer, and the player's history.
 */
export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The record after a change of settings.
     */
    adjust(record: string, setup: string): string;
    /**
     * The record of a new game.
     */
    deal(setup: string): string;
    /**
     * The history as a file.
     */
    exportHistory(): string;
    /**
     * Adds a file's games to the history.
     */
    importHistory(text: string): string;
    /**
     * The keys that typing `text` presses.
     */
    keys(lang: string, text: string): string;
    /**
     * The names of the lists that a setup needs.
     */
    lists(setup: string): string;
    /**
     * An engine with no lists.
     */
    constructor(seed: bigint);
    /**
     * The record after a move.
     */
    play(record: string, input: string, time: number): string;
    /**
     * The finished record of a daily game, if it is in the history.
     */
    played(record: string): string | undefined;
    /**
     * Shelves a list.
     */
    put(lang: string, list: string, text: string): void;
    /**
     * Whether each puzzle played in that category was won.
     */
    puzzles(setup: string): string;
    /**
     * Adds a record to the history, and tells whether it is new and counts.
     */
    remember(record: string): boolean;
    /**
     * The figures of the category that a setup belongs to.
     */
    stats(setup: string, today: number): string;
    /**
     * What the player may see of a game.
     */
    view(record: string): string;
}

/**
 * A meaning with the first secret blanked out of it.
 */
export function conceal(record: string, text: string): string;

/**
 * A setup made into a daily puzzle.
 */
export function daily(setup: string, puzzle: number, today: number): string;

/**
 * The record and the clue in a token.
 */
export function openChallenge(token: string): string;

/**
 * The token of a challenge link.
 */
export function packChallenge(setup: string, word: string, clue: string): string;

/**
 * The number of a date's puzzle, from its days since 1970.
 */
export function puzzleOn(day: number): number | undefined;

/**
 * The spelling of the first secret, to look up its clue.
 */
export function secret(record: string): string;

/**
 * A finished game's score and emoji grid.
 */
export function share(record: string, contrast: boolean): string;

/**
 * The record after a hint was taken.
 */
export function takeHint(record: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly conceal: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly daily: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly engine_adjust: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly engine_deal: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_exportHistory: (a: number) => [number, number];
    readonly engine_importHistory: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_keys: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly engine_lists: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_new: (a: bigint) => number;
    readonly engine_play: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly engine_played: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_put: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly engine_puzzles: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_remember: (a: number, b: number, c: number) => [number, number, number];
    readonly engine_stats: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly engine_view: (a: number, b: number, c: number) => [number, number, number, number];
    readonly openChallenge: (a: number, b: number) => [number, number, number, number];
    readonly packChallenge: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly puzzleOn: (a: number) => number;
    readonly secret: (a: number, b: number) => [number, number, number, number];
    readonly share: (a: number, b: number, c: number) => [number, number, number, number];
    readonly takeHint: (a: number, b: number) => [number, number, number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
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
