/** Every file of this version. assemble/main.js fills it in. */
declare const VERSION_FILES: import("workbox-precaching").PrecacheEntry[];
