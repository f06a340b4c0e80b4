/** Filled in when the site is assembled: this build's own copy of index.html, and every file to keep. */
declare const PAGE: string;
declare const PRECACHE: { url: string; revision: string | null; integrity?: string }[];
