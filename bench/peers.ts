// Stanford CoreNLP and spaCy, through their own command lines. Both do less than we do: no events, order or causes.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { CACHE, run } from "../scripts/services/service.js";

export interface Peer {
  readonly name: string;
  /** Fetches it into the cache, and gives the function that analyses texts on every core. */
  install(): Promise<(texts: readonly string[], folder: string) => Promise<unknown>>;
}

const CORENLP_VERSION = "4.5.10";
const LOTS_OF_OUTPUT = { maxBuffer: 2 ** 28 };

const dependency = (classifier: string): string =>
  `<dependency><groupId>edu.stanford.nlp</groupId><artifactId>stanford-corenlp</artifactId><version>${CORENLP_VERSION}</version>${classifier}</dependency>`;

const coreNlp: Peer = {
  name: `CoreNLP ${CORENLP_VERSION}`,
  async install() {
    const home = join(CACHE, `corenlp-${CORENLP_VERSION}`);
    if (!existsSync(join(home, "jars"))) {
      mkdirSync(home, { recursive: true });
      writeFileSync(
        join(home, "pom.xml"),
        `<project><modelVersion>4.0.0</modelVersion><groupId>bench</groupId><artifactId>bench</artifactId><version>1</version>
        <dependencies>${dependency("")}${dependency("<classifier>models</classifier>")}</dependencies></project>`,
      );
      await run("mvn", ["--quiet", "dependency:copy-dependencies", "-DoutputDirectory=jars"], { cwd: home });
    }
    return (texts, cwd) => {
      const files = texts.map((text, index) => {
        writeFileSync(join(cwd, `${index}.txt`), text);
        return `${index}.txt`;
      });
      writeFileSync(join(cwd, "files"), files.join("\n"));
      const java = ["-Xmx5g", "-cp", join(home, "jars", "*"), "edu.stanford.nlp.pipeline.StanfordCoreNLP"];
      const options = `-annotators tokenize,pos,lemma,ner,depparse -ner.applyFineGrained false -fileList files -outputFormat conll -threads ${availableParallelism()}`;
      return run("java", [...java, ...options.split(" ")], { cwd, ...LOTS_OF_OUTPUT });
    };
  },
};

const spacy: Peer = {
  name: "spaCy en_core_web_sm",
  async install() {
    const prefix = join(CACHE, "spacy-conda");
    if (!existsSync(join(prefix, "bin", "spacy"))) {
      await run("micromamba", [
        "create",
        "--yes",
        "--quiet",
        "--prefix",
        prefix,
        "--channel",
        "conda-forge",
        "spacy-model-en_core_web_sm",
      ]);
    }
    return (texts, cwd) => {
      const parts = Array.from({ length: availableParallelism() }, (_, part) =>
        texts.filter((_, index) => index % availableParallelism() === part),
      );
      const env = { ...process.env, OMP_NUM_THREADS: "1" };
      return Promise.all(
        parts.map((part, index) => {
          writeFileSync(join(cwd, `${index}.jsonl`), part.map((text) => JSON.stringify({ text })).join("\n"));
          const options = [
            "apply",
            "en_core_web_sm",
            `${index}.jsonl`,
            `${index}.spacy`,
            "--force",
            "--batch-size",
            "16",
          ];
          return run(join(prefix, "bin", "spacy"), options, { cwd, env });
        }),
      );
    };
  },
};

export const PEERS: readonly Peer[] = [coreNlp, spacy];
