// What start.js uses of the module that wasm-bindgen writes.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
