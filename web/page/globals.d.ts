/** The build points this name at the JavaScript that Emscripten writes. */
declare module "compiled-game" {
  const make: import("./module.ts").MakeModule;
  export default make;
}

interface Window {
  chimpTrace?: string;
}
