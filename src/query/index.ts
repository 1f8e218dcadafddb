export { ask } from "./ask/ask.js";
export { conflicts } from "./causes/conflicts.js";
export { why } from "./causes/why.js";
export { articleDetails, entityDetails, eventDetails, storyDetails } from "./details.js";
export { topEntities, topStories } from "./lists.js";
export { search } from "./search.js";
export { timeline } from "./timeline/timeline.js";
export type * from "./types.js";
