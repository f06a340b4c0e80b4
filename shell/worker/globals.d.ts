/** Filled in when the site is assembled: this build's own copy of index.html, and every file to keep. */
declare const PAGE: string;
declare const PRECACHE: { url: string; revision: string | null; integrity?: string }[];
/** The catalogues, by language tag. */
declare const LANGUAGES: Record<string, { url: string; integrity: string }>;
