import { onTestFinished } from "vitest";
import { startRedis } from "../../../scripts/services/redis.js";
import { Eventloom } from "../../../src/index.js";
import { readInputs } from "../../../src/pipeline/sources.js";
import { connect } from "../../../src/queue/connection.js";
import { enqueue } from "../../../src/queue/enqueue.js";
import { Queues } from "../../../src/queue/queues.js";
import { TestCli } from "../../support/cli.js";
import { emptyNeo4j } from "../../support/services.js";

/** An empty Neo4j graph, a Redis of the test's own, and ways to drive both. Workers are real processes. */
export async function startRig() {
  const [db, redis] = await Promise.all([emptyNeo4j(), startRedis()]);
  onTestFinished(() => redis.dispose());
  const [loom, queues] = [await Eventloom.open({ db }), new Queues(await connect(redis.url))];
  onTestFinished(async () => void (await Promise.all([loom.close(), queues.close()])));
  const cli = new TestCli({ EVENTLOOM_DB: db, EVENTLOOM_REDIS: redis.url });
  return {
    redis,
    loom,
    queues,
    cli,
    async worker(...args: string[]) {
      const worker = cli.start("worker", ...args);
      await worker.says(/"started"/);
      return worker;
    },
    send: (articles, options = {}) =>
      enqueue(readInputs(articles, {}), queues, { graph: loom.graph, explicit: true, ...options }),
    titles: async () =>
      (await loom.query("MATCH (a:Article) RETURN a.title AS title ORDER BY title")).rows.map(({ title }) => title),
    async unfinished() {
      const counts = [queues.analyse, queues.write].map((queue) =>
        queue.getJobCountByTypes("waiting", "active", "delayed"),
      );
      return (await Promise.all(counts)).reduce((sum, count) => sum + count);
    },
  };
}
