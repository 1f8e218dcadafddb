import type { Answer } from "../../query/types.js";
import { whyBlocks } from "./causes.js";
import { alternativeLines, hang, paragraphs, quoted, titled } from "./layout.js";
import { timelineBlocks } from "./timeline.js";

const OPENINGS: Readonly<Partial<Record<Answer["verdict"], string>>> = {
  yes: "Yes. ",
  no: "No. ",
  unknown: "Unknown. ",
  disputed: "Disputed. ",
};

export function answerText(answer: Answer): string {
  const { verdict, text, inferred, about, evidence, timeline, why, forms = [] } = answer;
  return paragraphs(
    hang("", (OPENINGS[verdict] ?? "") + text),
    inferred ? hang("", `Inferred, not reported: ${inferred}`) : [],
    ...(why ? whyBlocks(why) : [evidence.flatMap((each) => [...hang("- ", each.shows), ...quoted(2, each)])]),
    ...(timeline ? [...timelineBlocks(timeline, {}), timeline.notes.flatMap((note) => hang("", note))] : []),
    why?.more ? ["There are more chains than these: use `why` with --limit or --depth."] : [],
    alternativeLines(answer, about.length > 0),
    titled(
      "These forms can, with each EVENT in words or by id:",
      forms.flatMap((form) => hang("  ", form)),
    ),
  );
}
