/** What the program puts at the top of the service worker. */
declare const SITE: { release: string; files: string[]; first: string[] };
