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
     * Takes a team's choice or spelling. Returns why it does not count, or null.
     */
    answer(typed: string): T.Retry | null;
    /**
     * Carries out a command. Returns why it was refused, or null.
     */
    command(command: T.Command): T.Refusal | null;
    static fromText(text: string): Contest;
    /**
     * Handles a key press. Returns a notice to show, or null.
     */
    press(name: string, value: string): T.Notice | null;
    resume(assignment: T.Assignment, choices: T.ContestChoices): T.Resumption;
    static start(assignment: T.Assignment, choices: T.ContestChoices, seed: bigint): Contest;
    toText(): string;
    undo(): void;
    view(): T.ContestView;
}

/**
 * The page's handle on a [`letrado_lesson::Course`].
 */
export class Course {
    free(): void;
    [Symbol.dispose](): void;
    list(id: string, theme: string): T.OwnList;
    constructor(lang: string, clue_lang: string, meanings: string);
    review(title: string, lists: T.OwnList[], progress: Progress): T.Assignment | null;
    theme(theme: string): T.Assignment;
    themes(progress: Progress, day: number): T.ThemeProgress[];
}

/**
 * Stored results, which stay open so that a class's screen need not read them all again.
 */
export class OpenResults {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Opens stored results.
     */
    constructor(text: string);
    /**
     * Another handle on the same results, for a call that uses its handles up.
     */
    share(): OpenResults;
    /**
     * What a list of assignments shows of them.
     */
    summary(): T.ResultsSummary;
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
     * Submits the typed answer. Returns its record for the log, or why it does not count.
     */
    answer(has_voice: boolean, time: number, day: number): [record: string | null, retry: T.Retry | null];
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
    languages(): string[];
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
    /**
     * Tries an answer. Returns why it does not count, or null.
     */
    answer(typed: string): T.Retry | null;
    assignment(): T.Assignment;
    finish(record: string): void;
    static fromText(text: string): Run;
    /**
     * The record of the current word's game, before its first move. There is none once the run has
     * ended, or if the activity is no game.
     */
    game(): string | undefined;
    giveUp(): void;
    playMissed(): void;
    resultLink(site: string): string | undefined;
    sign(name: string): void;
    static start(assignment: T.Assignment, seed: bigint, is_homework: boolean): Run;
    toText(): string;
    view(): T.RunView;
}

/**
 * What a form makes of a list.
 */
export function assign(list: T.OwnList, place: string, form: T.Form): T.FormView;

/**
 * A name that is the same for every copy of an assignment.
 */
export function assignmentId(assignment: T.Assignment): string;

/**
 * The file that backs up these stored texts.
 */
export function backUp(stored: { lists: string[], classes: string[], results: string[] }): string;

/**
 * Adds the results that are linked in `text` to the `stored` ones. Returns a summary, and the id
 * and new stored text of each set of results that the links belong to.
 */
export function collectResults(text: string, stored: string[], now: number): [T.Collected, [id: string, results: string][]];

/**
 * A stored class after some edits.
 */
export function editClass(text: string, edits: T.ClassEdit[]): string;

/**
 * A stored list after one step of edits.
 */
export function editList(text: string, edits: T.Edit[], typing?: number | null): string;

/**
 * Stored results after some edits.
 */
export function editResults(text: string, edits: T.ResultsEdit[]): string;

/**
 * The text of a class with no name and no pupils.
 */
export function emptyClass(id: string): string;

/**
 * A list with no rows.
 */
export function emptyList(id: string, title: string, lang: string): T.OwnList;

/**
 * The text of results of which nothing is known yet.
 */
export function emptyResults(id: string, title: string): string;

/**
 * Stored results with their unknown words taken from `lists`, if one of those has them.
 */
export function findWords(text: string, lists: T.OwnList[]): string;

/**
 * The form of a place, as it was last filled in for this list.
 */
export function formOf(list: T.OwnList, place: string): T.Form;

/**
 * Sets `results` against the roster of a stored class, or against none.
 */
export function gradebook(_class: string | null | undefined, results: OpenResults[], most_columns: number, most_words: number): T.Gradebook;

/**
 * The text of the results of new homework, which `tag` tells from any other.
 */
export function homeworkResults(assignment: T.Assignment, tag: number, now: number): string;

/**
 * The text to store a list as, with nothing to undo.
 */
export function listText(list: T.OwnList): string;

/**
 * The most rows that a list may have.
 */
export function mostRows(): number;

/**
 * Opens a stored class.
 */
export function openClass(text: string): T.Class;

/**
 * The assignment in a link.
 */
export function openLink(token: string): T.Assignment;

/**
 * Opens a stored list.
 */
export function openList(text: string): T.ListView;

/**
 * The pictures to offer for a row's word and clue, or those that `search` finds.
 */
export function pictureChoices(word: string, clue: string, search: string, reader: string): T.PictureChoice[];

/**
 * A link's QR code, row by row with 1 for black; nothing if the link is too long for one.
 */
export function qrCode(link: string): Uint8Array | undefined;

/**
 * The names in a text that was typed or pasted.
 */
export function readRoster(text: string): T.Roster;

/**
 * The id and the text of each list, class and set of results that a backup adds to those stored.
 * Last come the names of those that it contradicts, which are kept as they are.
 */
export function restore(backup: string, stored: { lists: string[], classes: string[], results: string[] }, label: string): [lists: [string, string][], classes: [string, string][], results: [string, string][], kept: string[]];

/**
 * The body of the request for a live room that plays an assignment.
 */
export function roomRequest(assignment: T.Assignment, seed: bigint): object;

/**
 * The rows that give back these entries.
 */
export function rowsOfEntries(entries: T.Entry[], lang: string): T.ListRow[];

/**
 * A title for a copy of `list`, which none of the `others` has.
 */
export function titleOfCopy(list: T.OwnList, label: string, others: T.OwnList[]): string;

/**
 * A stored list with its latest step undone or, if `is_redo`, made again.
 */
export function undoEdit(text: string, is_redo: boolean): string;

/**
 * A worksheet's HTML, and the words that it leaves out. `labels` has the text of each label, and
 * `outlines` the SVG of each picture, by its code.
 */
export function worksheet(assignment: T.Assignment, choices: T.SheetChoices, blocked: string, seed: number, labels: Record<string, string>, outlines: Record<string, string>): [html: string, leftOut: string[]];

/**
 * Every label that a worksheet may have.
 */
export function worksheetLabels(): T.Label[];

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_contest_free: (a: number, b: number) => void;
    readonly __wbg_course_free: (a: number, b: number) => void;
    readonly __wbg_openresults_free: (a: number, b: number) => void;
    readonly __wbg_practice_free: (a: number, b: number) => void;
    readonly __wbg_progress_free: (a: number, b: number) => void;
    readonly __wbg_run_free: (a: number, b: number) => void;
    readonly assign: (a: any, b: number, c: number, d: any) => [number, number, number];
    readonly assignmentId: (a: any) => [number, number, number, number];
    readonly backUp: (a: any) => [number, number, number, number];
    readonly collectResults: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly contest_answer: (a: number, b: number, c: number) => any;
    readonly contest_command: (a: number, b: any) => [number, number, number];
    readonly contest_fromText: (a: number, b: number) => [number, number, number];
    readonly contest_press: (a: number, b: number, c: number, d: number, e: number) => any;
    readonly contest_resume: (a: number, b: any, c: any) => [number, number, number];
    readonly contest_start: (a: any, b: any, c: bigint) => [number, number, number];
    readonly contest_toText: (a: number) => [number, number];
    readonly contest_undo: (a: number) => void;
    readonly contest_view: (a: number) => any;
    readonly course_list: (a: number, b: number, c: number, d: number, e: number) => any;
    readonly course_new: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly course_review: (a: number, b: number, c: number, d: any, e: number) => [number, number, number];
    readonly course_theme: (a: number, b: number, c: number) => [number, number, number];
    readonly course_themes: (a: number, b: number, c: number) => any;
    readonly editClass: (a: number, b: number, c: any) => [number, number, number, number];
    readonly editList: (a: number, b: number, c: any, d: number) => [number, number, number, number];
    readonly editResults: (a: number, b: number, c: any) => [number, number, number, number];
    readonly emptyClass: (a: number, b: number) => [number, number];
    readonly emptyList: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly emptyResults: (a: number, b: number, c: number, d: number) => [number, number];
    readonly findWords: (a: number, b: number, c: any) => [number, number, number, number];
    readonly formOf: (a: any, b: number, c: number) => [number, number, number];
    readonly gradebook: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly homeworkResults: (a: any, b: number, c: number) => [number, number, number, number];
    readonly listText: (a: any) => [number, number, number, number];
    readonly mostRows: () => number;
    readonly openClass: (a: number, b: number) => [number, number, number];
    readonly openLink: (a: number, b: number) => [number, number, number];
    readonly openList: (a: number, b: number) => [number, number, number];
    readonly openresults_new: (a: number, b: number) => [number, number, number];
    readonly openresults_share: (a: number) => number;
    readonly openresults_summary: (a: number) => any;
    readonly pictureChoices: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number];
    readonly practice_advance: (a: number) => void;
    readonly practice_answer: (a: number, b: number, c: number, d: number) => any;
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
    readonly progress_languages: (a: number) => [number, number];
    readonly progress_new: () => number;
    readonly qrCode: (a: number, b: number) => [number, number];
    readonly readRoster: (a: number, b: number) => [number, number, number];
    readonly restore: (a: number, b: number, c: any, d: number, e: number) => [number, number, number];
    readonly roomRequest: (a: any, b: bigint) => [number, number, number];
    readonly rowsOfEntries: (a: any, b: number, c: number) => [number, number, number];
    readonly run_advance: (a: number) => void;
    readonly run_answer: (a: number, b: number, c: number) => any;
    readonly run_assignment: (a: number) => any;
    readonly run_finish: (a: number, b: number, c: number) => [number, number];
    readonly run_fromText: (a: number, b: number) => [number, number, number];
    readonly run_game: (a: number) => [number, number];
    readonly run_giveUp: (a: number) => void;
    readonly run_playMissed: (a: number) => void;
    readonly run_resultLink: (a: number, b: number, c: number) => [number, number];
    readonly run_sign: (a: number, b: number, c: number) => void;
    readonly run_start: (a: any, b: bigint, c: number) => [number, number, number];
    readonly run_toText: (a: number) => [number, number];
    readonly run_view: (a: number) => any;
    readonly titleOfCopy: (a: any, b: number, c: number, d: any) => [number, number, number, number];
    readonly undoEdit: (a: number, b: number, c: number) => [number, number, number, number];
    readonly worksheet: (a: any, b: any, c: number, d: number, e: number, f: any, g: any) => [number, number, number];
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
