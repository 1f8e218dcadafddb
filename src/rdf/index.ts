export { exportChanges } from "./changes.js";
export { type DescribeOptions, type Description, describe } from "./describe.js";
export type { DumpOptions } from "./dump.js";
export { type ExportOptions, exportRdf } from "./export.js";
export { formatOfFile, isGzipFile, MEDIA_TYPES, RDF_FORMATS, type RdfFormat } from "./formats.js";
export { exportGraphml } from "./graphml.js";
export { DEFAULT_BASE } from "./iris.js";
export { saveExport } from "./save.js";
