export async function emptyNeo4j(): Promise<string> {
  throw new Error("Neo4j is not started yet.");
}
