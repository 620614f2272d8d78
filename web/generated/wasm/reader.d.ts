/* tslint:disable */
/* eslint-disable */
import type * as T from "../types.js";


/**
 * The word that a cell is played as, without its notes: `whisk` for `whisk (verb)`.
 */
export function firstForm(cell: string, lang: string): string;

/**
 * The code of the language that `words` seem to be in. It is `assumed` unless another is likelier.
 */
export function likelyLanguage(words: string[], assumed: string): string;

/**
 * Whether a file has to go through the module for documents first.
 */
export function needsUnpacking(bytes: Uint8Array | number[]): boolean;

/**
 * Reads a word file or, if `is_unpacked`, what the module for documents made of one. Returns at most
 * `most` of its rows, and as many of its unused texts for each reason.
 */
export function readFile(bytes: Uint8Array | number[], is_unpacked: boolean, options: object, most: number): object;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly firstForm: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly likelyLanguage: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly needsUnpacking: (a: number, b: number) => number;
    readonly readFile: (a: number, b: number, c: number, d: any, e: number) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_table_alloc: () => number;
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
