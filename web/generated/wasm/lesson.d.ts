/* tslint:disable */
/* eslint-disable */
import type * as T from "../types.js";


/**
 * The page's handle on a [`letrado_lesson::Contest`].
 */
export class Contest {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Carries out a command. Returns the JSON of why it was refused, or of null.
     */
    command(command: T.Command): T.Refusal | null;
    static fromText(text: string): Contest;
    /**
     * Handles a key press. Returns the JSON of a notice to show, or of null.
     */
    press(name: string, value: string): T.Notice | null;
    static start(assignment: T.Assignment, choices: T.ContestChoices, seed: bigint): Contest;
    toText(): string;
    undo(): void;
    view(emoji: string): T.ContestView;
}

/**
 * The page's handle on a [`letrado_lesson::Practice`].
 */
export class Practice {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    advance(): void;
    /**
     * Submits the typed answer, and returns its record for the log.
     */
    answer(time: number, day: number): string | undefined;
    assignment(): T.Assignment;
    static fromText(text: string): Practice;
    static homework(assignment: T.Assignment, seed: bigint): Practice;
    keyboard(): string[][];
    resultLink(site: string): string | undefined;
    sign(name: string): void;
    static start(assignment: T.Assignment, progress: Progress, day: number, seed: bigint): Practice;
    toText(): string;
    typeText(text: string): void;
    view(has_voice: boolean): T.PracticeView;
}

/**
 * The page's handle on a [`letrado_lesson::Progress`].
 */
export class Progress {
    free(): void;
    [Symbol.dispose](): void;
    addToExport(history: string): string;
    add(record: string): boolean;
    counts(assignment: T.Assignment, day: number): T.Counts;
    importAnswers(history: string): { added: string[], unreadable: number };
    constructor();
}

/**
 * The page's handle on a [`letrado_lesson::Run`].
 */
export class Run {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    advance(): void;
    assignment(): T.Assignment;
    finish(record: string): void;
    static fromText(text: string): Run;
    /**
     * The record of the current word's game, before its first move. There is none once the run has
     * ended.
     */
    game(): string | undefined;
    playMissed(): void;
    resultLink(site: string): string | undefined;
    sign(name: string): void;
    static start(assignment: T.Assignment, seed: bigint, is_homework: boolean): Run;
    toText(): string;
    view(): T.RunView;
}

/**
 * A name that is the same for every copy of an assignment.
 */
export function assignmentId(assignment: T.Assignment): string;

/**
 * The assignment that a stored list makes for an activity.
 */
export function assignmentOf(list: T.OwnList, activity: string): T.Assignment;

/**
 * The file that backs these lists up.
 */
export function backUp(lists: T.OwnList[]): string;

/**
 * Checks a list's rows, and returns its playable words and any problems.
 */
export function checkList(list: T.OwnList): T.Check;

/**
 * Adds the results that are linked in `text` to the `stored` ones. Returns a summary, and the id
 * and new stored text of each set of results that the links belong to.
 */
export function collectResults(text: string, stored: string[]): [T.Collected, [id: string, results: string][]];

/**
 * The list after some edits. With no edits, the list is only checked and its missing fields filled
 * in.
 */
export function editList(list: T.OwnList, edits: T.Edit[]): T.OwnList;

/**
 * The link to an assignment.
 */
export function linkTo(assignment: T.Assignment, site: string): string;

/**
 * A list's rows as CSV, under the column headings `word` and `clue`.
 */
export function listCsv(list: T.OwnList, word: string, clue: string, separator: string): Uint8Array;

/**
 * The text to store a list as.
 */
export function listText(list: T.OwnList): string;

/**
 * The most rows that a list may have.
 */
export function mostRows(): number;

/**
 * A list with no rows.
 */
export function newList(id: string, title: string, lang: string): T.OwnList;

/**
 * The assignment in a link.
 */
export function openLink(token: string): T.Assignment;

/**
 * Opens a stored list.
 */
export function openList(text: string): T.OwnList;

/**
 * Opens the stored results of one assignment.
 */
export function openResults(text: string): T.Results;

/**
 * A link's QR code, row by row with 1 for black; nothing if the link is too long for one.
 */
export function qrCode(link: string): Uint8Array | undefined;

/**
 * The report as CSV, under these [`letrado_lesson::ReportHeadings`].
 */
export function reportCsv(results: string, headings: T.ReportHeadings): Uint8Array;

/**
 * The report on stored results.
 */
export function reportOn(results: string): T.Report;

/**
 * The lists of a backup that are not `present`.
 */
export function restore(backup: string, present: T.OwnList[]): T.OwnList[];

/**
 * A worksheet's HTML, and the words that it leaves out. `labels` has the text of each label.
 */
export function worksheet(assignment: T.Assignment, kind: string, level: string, blocked: string, seed: number, labels: Partial<Record<T.Label, string>>): [html: string, leftOut: string[]];

/**
 * Every label that a worksheet may have.
 */
export function worksheetLabels(): T.Label[];

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_contest_free: (a: number, b: number) => void;
    readonly __wbg_practice_free: (a: number, b: number) => void;
    readonly __wbg_progress_free: (a: number, b: number) => void;
    readonly __wbg_run_free: (a: number, b: number) => void;
    readonly assignmentId: (a: any) => [number, number, number, number];
    readonly assignmentOf: (a: any, b: number, c: number) => [number, number, number];
    readonly backUp: (a: any) => [number, number, number, number];
    readonly checkList: (a: any) => [number, number, number];
    readonly collectResults: (a: number, b: number, c: number, d: number) => any;
    readonly contest_command: (a: number, b: any) => [number, number, number];
    readonly contest_fromText: (a: number, b: number) => [number, number, number];
    readonly contest_press: (a: number, b: number, c: number, d: number, e: number) => any;
    readonly contest_start: (a: any, b: any, c: bigint) => [number, number, number];
    readonly contest_toText: (a: number) => [number, number];
    readonly contest_undo: (a: number) => void;
    readonly contest_view: (a: number, b: number, c: number) => any;
    readonly editList: (a: any, b: any) => [number, number, number];
    readonly linkTo: (a: any, b: number, c: number) => [number, number, number, number];
    readonly listCsv: (a: any, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly listText: (a: any) => [number, number, number, number];
    readonly mostRows: () => number;
    readonly newList: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly openLink: (a: number, b: number) => [number, number, number];
    readonly openList: (a: number, b: number) => [number, number, number];
    readonly openResults: (a: number, b: number) => [number, number, number];
    readonly practice_advance: (a: number) => void;
    readonly practice_answer: (a: number, b: number, c: number) => [number, number];
    readonly practice_assignment: (a: number) => any;
    readonly practice_fromText: (a: number, b: number) => [number, number, number];
    readonly practice_homework: (a: any, b: bigint) => [number, number, number];
    readonly practice_keyboard: (a: number) => any;
    readonly practice_resultLink: (a: number, b: number, c: number) => [number, number];
    readonly practice_sign: (a: number, b: number, c: number) => void;
    readonly practice_start: (a: any, b: number, c: number, d: bigint) => [number, number, number];
    readonly practice_toText: (a: number) => [number, number];
    readonly practice_typeText: (a: number, b: number, c: number) => void;
    readonly practice_view: (a: number, b: number) => any;
    readonly progress_add: (a: number, b: number, c: number) => [number, number, number];
    readonly progress_addToExport: (a: number, b: number, c: number) => [number, number];
    readonly progress_counts: (a: number, b: any, c: number) => [number, number, number];
    readonly progress_importAnswers: (a: number, b: number, c: number) => any;
    readonly progress_new: () => number;
    readonly qrCode: (a: number, b: number) => [number, number];
    readonly reportCsv: (a: number, b: number, c: any) => [number, number, number, number];
    readonly reportOn: (a: number, b: number) => [number, number, number];
    readonly restore: (a: number, b: number, c: any) => [number, number, number];
    readonly run_advance: (a: number) => void;
    readonly run_assignment: (a: number) => any;
    readonly run_finish: (a: number, b: number, c: number) => [number, number];
    readonly run_fromText: (a: number, b: number) => [number, number, number];
    readonly run_game: (a: number) => [number, number];
    readonly run_playMissed: (a: number) => void;
    readonly run_resultLink: (a: number, b: number, c: number) => [number, number];
    readonly run_sign: (a: number, b: number, c: number) => void;
    readonly run_start: (a: any, b: bigint, c: number) => [number, number, number];
    readonly run_toText: (a: number) => [number, number];
    readonly run_view: (a: number) => any;
    readonly worksheet: (a: any, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: any) => [number, number, number];
    readonly worksheetLabels: () => any;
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
