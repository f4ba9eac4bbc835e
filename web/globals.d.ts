/** The published path of each of the game's files, by its name. assemble/main.js fills it in. */
declare const GAME_FILES: Record<string, string>;
