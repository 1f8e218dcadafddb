/** Drops the links through which nothing can pass from one `shared` event to another. */
export function dropDeadEnds<L extends Record<"from" | "relation" | "to", string>>(
  links: readonly L[],
  shared: ReadonlySet<string>,
): L[] {
  const earlier = new Map<string, string[]>();
  const later = new Map<string, string[]>();
  const join = (from: string, to: string): void => {
    later.set(from, [...(later.get(from) ?? []), to]);
    earlier.set(to, [...(earlier.get(to) ?? []), from]);
  };
  for (const { from, relation, to } of links) {
    join(from, to);
    if (!["before", "starts_before", "part_of"].includes(relation)) join(to, from);
  }
  const reach = (next: ReadonlyMap<string, readonly string[]>): Set<string> => {
    const reached = new Set(shared);
    for (const event of reached) for (const other of next.get(event) ?? []) reached.add(other);
    return reached;
  };
  const [after, before] = [reach(later), reach(earlier)];
  return links.filter(({ from, to }) => [from, to].every((event) => after.has(event) && before.has(event)));
}
