import fc from "fast-check";
import { expect, it } from "vitest";
import { ALLEN_RELATIONS, Timeline, toMsBounds } from "../../../src/temporal/index.js";

// Each relation by its definition, on intervals [start, end].
const HOLDS = {
  before: (a, b) => a[1] < b[0],
  meets: (a, b) => a[1] === b[0],
  overlaps: (a, b) => a[0] < b[0] && b[0] < a[1] && a[1] < b[1],
  starts: (a, b) => a[0] === b[0] && a[1] < b[1],
  finishes: (a, b) => a[0] > b[0] && a[1] === b[1],
  includes: (a, b) => a[0] < b[0] && b[1] < a[1],
  simultaneous: (a, b) => a[0] === b[0] && a[1] === b[1],
  starts_before: (a, b) => a[0] < b[0],
  starts_with: (a, b) => a[0] === b[0],
  starts_no_later: (a, b) => a[0] <= b[0],
  starts_by: (a, b) => a[0] < b[1],
  ends_by: (a, b) => a[1] <= b[1],
  starts_within: (a, b) => b[0] <= a[0] && a[0] < b[1],
  ends_within: (a, b) => b[0] < a[1] && a[1] <= b[1],
};
const INVERSE = {
  after: "before",
  met_by: "meets",
  overlapped_by: "overlaps",
  started_by: "starts",
  finished_by: "finishes",
  during: "includes",
};
const allenHolds = (name, a, b) => (name in INVERSE ? HOLDS[INVERSE[name]](b, a) : HOLDS[name](a, b));

/** Every way to lay `count` intervals on the points 0 to `last`. */
function worldsOf(count, last) {
  const intervals = [];
  for (let end = 1; end <= last; end++) for (let start = 0; start < end; start++) intervals.push([start, end]);
  let worlds = [[]];
  for (let index = 0; index < count; index++) worlds = worlds.flatMap((world) => intervals.map((i) => [...world, i]));
  return worlds;
}

const idOf = (count) => fc.nat(count - 1).map(String);
const linkOf = (count) =>
  fc.record({ from: idOf(count), to: idOf(count), relation: fc.constantFrom(...Object.keys(HOLDS)) });
const meets = (world, link) => HOLDS[link.relation](world[link.from], world[link.to]);

function expectSameOrder(timeline, worlds, ids) {
  for (const a of ids) {
    for (const b of ids) {
      const possible = ALLEN_RELATIONS.filter((name) => worlds.some((world) => allenHolds(name, world[a], world[b])));
      const startsBefore = worlds.every((world) => world[a][0] < world[b][0]);
      expect(timeline.relation(a, b)).toEqual(possible);
      expect(timeline.startsBefore(a, b)).toBe(startsBefore);
      expect(timeline.explain(a, b) !== undefined).toBe(startsBefore);
    }
  }
}

it("accepts, rejects and infers links exactly as enumerating every arrangement does", () => {
  const all = worldsOf(3, 5);
  const ids = ["0", "1", "2"];
  const property = fc.property(fc.array(linkOf(3), { maxLength: 8 }), (links) => {
    const timeline = new Timeline();
    for (const id of ids) timeline.addInterval(id);
    let worlds = all;
    for (const link of links) {
      const left = worlds.filter((world) => meets(world, link));
      const verdict = timeline.propose(link);
      expect(verdict.accepted).toBe(left.length > 0);
      if (verdict.accepted) worlds = left;
      else expect(all.some((world) => [link, ...verdict.clashesWith].every((l) => meets(world, l)))).toBe(false);
    }
    expectSameOrder(timeline, worlds, ids);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

it("finds the same bounds as enumeration, with dates and durations", () => {
  // Five steps to a unit leave room for four points strictly between any two stated times.
  const UNIT = 5;
  const all = worldsOf(2, 3 * UNIT);
  const ids = ["0", "1"];
  const amount = fc.nat(3).map((units) => units * UNIT);
  const KNOWN = {
    earliestStart: ([start], ms) => start >= ms,
    latestStart: ([start], ms) => start < ms,
    earliestEnd: ([, end], ms) => end >= ms,
    latestEnd: ([, end], ms) => end <= ms,
    shortest: ([start, end], ms) => end - start >= ms,
    longest: ([start, end], ms) => end - start <= ms,
  };
  const fact = fc.record({ id: idOf(2), known: fc.constantFrom(...Object.keys(KNOWN)), ms: amount });
  const tell = (timeline, step) => {
    if (step.relation) return timeline.propose(step);
    if (step.known === "shortest") return timeline.limitDuration(step.id, step.ms, Number.POSITIVE_INFINITY);
    if (step.known === "longest") return timeline.limitDuration(step.id, 0, step.ms);
    return timeline.constrain(step.id, { [step.known]: step.ms });
  };
  const property = fc.property(fc.array(fc.oneof(fact, linkOf(2)), { maxLength: 8 }), (steps) => {
    const timeline = new Timeline();
    for (const id of ids) timeline.addInterval(id, { earliestStart: 0, latestEnd: 3 * UNIT });
    let worlds = all;
    for (const step of steps) {
      const left = worlds.filter((w) => (step.relation ? meets(w, step) : KNOWN[step.known](w[step.id], step.ms)));
      expect(tell(timeline, step).accepted).toBe(left.length > 0);
      if (left.length > 0) worlds = left;
    }
    for (const id of ids) {
      const units = (side) => [...new Set(worlds.map((world) => world[id][side] / UNIT))];
      expect(toMsBounds(timeline.bounds(id))).toEqual({
        earliestStart: Math.floor(Math.min(...units(0))) * UNIT,
        latestStart: Math.ceil(Math.max(...units(0))) * UNIT,
        earliestEnd: Math.floor(Math.min(...units(1))) * UNIT,
        latestEnd: Math.ceil(Math.max(...units(1))) * UNIT,
      });
    }
    expectSameOrder(timeline, worlds, ids);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

it("decides and infers the same about facts with or without tentative intervals", () => {
  const facts = ["0", "1", "2"];
  const property = fc.property(fc.array(linkOf(5), { maxLength: 25, size: "max" }), (links) => {
    const [mixed, alone] = [new Timeline(), new Timeline()];
    for (const timeline of [mixed, alone]) for (const id of facts) timeline.addInterval(id);
    for (const id of ["3", "4"]) mixed.addInterval(id, { earliestStart: 0, latestEnd: 9 }, { tentative: true });
    for (const link of links) {
      const { accepted } = mixed.propose(link);
      if (alone.has(link.from) && alone.has(link.to)) expect(accepted).toBe(alone.propose(link).accepted);
    }
    const view = (timeline) => facts.map((a) => [timeline.bounds(a), facts.map((b) => timeline.relation(a, b))]);
    expect(view(mixed)).toEqual(view(alone));
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});
