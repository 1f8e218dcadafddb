export const DEFAULT_DB = "./eventloom-data";
