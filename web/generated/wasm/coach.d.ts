/* tslint:disable */
/* eslint-disable */
import type * as T from "../types.js";


/**
 * The coach of one game.
 */
export class Coach {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Help with an external game: a review if the game is over, or else the best hint found in the
     * time given.
     */
    help(typed: T.ExternalGame, milliseconds: number): { hint: T.GridHint } | { review: T.GridReview };
    /**
     * This turn's hints, as good as the time given allows.
     */
    hints(record: string, milliseconds: number): T.Hint[];
    /**
     * The language of the lists that the coach needs.
     */
    lang(): string;
    /**
     * The names of the lists that the coach needs.
     */
    lists(): string[];
    /**
     * A coach with no lists yet, for an external game.
     */
    static ofExternalGame(typed: T.ExternalGame): Coach;
    /**
     * A coach with no lists yet, for a game's record.
     */
    static ofRecord(record: string): Coach;
    /**
     * Gives the coach the text of one of its lists, or of the `blocked` or the `familiar` words.
     */
    put(list: string, text: string): void;
    /**
     * A review of a game. It needs no time limit, because a review bounds its own work.
     */
    review(record: string): T.GameReview;
    /**
     * Whether advice may use rare words too.
     */
    everyWord: boolean;
}

/**
 * The trend of the latest games, from the skill score of each, the oldest first.
 */
export function trend(skills: Uint8Array | number[]): T.Trend;

/**
 * How many of the latest games a trend is made of.
 */
export function trendGames(): number;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_coach_free: (a: number, b: number) => void;
    readonly __wbg_get_coach_everyWord: (a: number) => number;
    readonly __wbg_set_coach_everyWord: (a: number, b: number) => void;
    readonly coach_help: (a: number, b: any, c: number) => [number, number, number];
    readonly coach_hints: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly coach_lang: (a: number) => [number, number];
    readonly coach_lists: (a: number) => [number, number];
    readonly coach_ofExternalGame: (a: any) => [number, number, number];
    readonly coach_ofRecord: (a: number, b: number) => [number, number, number];
    readonly coach_put: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly coach_review: (a: number, b: number, c: number) => [number, number, number];
    readonly trend: (a: number, b: number) => any;
    readonly trendGames: () => number;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
