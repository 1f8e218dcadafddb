// Version 1.17.0 is published without its declarations; it exports all of its common package.
declare module "onnxruntime-node" {
  export * from "onnxruntime-common";
}
