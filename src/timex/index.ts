export { DAY } from "./calendar.js";
export { durationRange } from "./duration-range.js";
export { evidentTimes } from "./evident.js";
export { intervalOf, publicationInterval } from "./interval.js";
export { type Offset, offsetOf, opensClause, saysHowLong } from "./offsets.js";
export { type FoundTime, type ResolvedTime, resolveTimes } from "./resolve.js";
