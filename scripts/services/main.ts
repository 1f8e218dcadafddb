// Runs a Neo4j and a Redis until it is interrupted, and prints the variables that reach them.
import { NEO4J_USERNAME, startNeo4j } from "./neo4j.js";
import { startRedis } from "./redis.js";

// Exiting is what stops the servers and deletes their data.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));

const [neo4j, redis] = await Promise.all([startNeo4j(), startRedis()]);
console.log(`export NEO4J_USERNAME=${NEO4J_USERNAME}
export NEO4J_PASSWORD=${neo4j.password}
export EVENTLOOM_TEST_NEO4J=${neo4j.url}
export EVENTLOOM_TEST_REDIS=${redis.url}`);
console.error(`
With these set, the tests use this pair and empty it. To try it yourself:
  npx eventloom --db $EVENTLOOM_TEST_NEO4J --redis $EVENTLOOM_TEST_REDIS status
Ctrl-C stops both and deletes their data.`);
