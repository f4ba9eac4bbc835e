// web/build copies the `idb` package beside the page's own scripts.
export * from "idb";
