// The package is pinned to 1.5.0, which has no types, because 1.6.0 crashes Node 20 as it loads.
declare module "fs-native-extensions" {
  /** Takes the system's exclusive lock on an open file, unless another opening of that file has it. */
  export function tryLock(fileDescriptor: number): boolean;
}
