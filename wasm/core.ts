import createCore, { type MainModule } from '../build/wasm/logit.js';

/** The C++ of core/, as wasm/bindings/ presents it. */
export type Core = MainModule;

/** Starts an instance, with memory of its own. This file does not hold the binary, so a worker can import it. */
export function instantiate(compiled: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    type Receive = (instance: WebAssembly.Instance, compiled: WebAssembly.Module) => void;
    const instantiateWasm = (imports: WebAssembly.Imports, receive: Receive) => {
      WebAssembly.instantiate(compiled, imports)
        .then((instance) => receive(instance, compiled))
        .catch(reject);
      return {};
    };
    createCore({ instantiateWasm }).then(resolve, reject);
  });
}
