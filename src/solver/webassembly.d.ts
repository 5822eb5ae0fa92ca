// Node has WebAssembly, but TypeScript declares it only with the DOM, which the host must not see.
declare namespace WebAssembly {
  interface Module {
    readonly [Symbol.toStringTag]: 'WebAssembly.Module';
  }
  interface Memory {
    readonly buffer: ArrayBuffer;
  }
  const Instance: new (module: Module) => { readonly exports: object };
  function compile(bytes: Uint8Array): Promise<Module>;
}
