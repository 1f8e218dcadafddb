/** Every key of ours starts with this. Deployments that share a server take different database numbers. */
export const PREFIX = "eventloom";

/** Each is also the name of the role that works it. */
export const QUEUE_NAMES = ["poll", "analyse", "write", "export"] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];
