import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { loadModel, type Model, type ModelOptions } from "./model.js";
import { type ModelCard, readModelCard, SHIPPED_MODELS } from "./model-card.js";

/** Which model reads which language. None is loaded before it is asked for. */
export class Models {
  readonly #folders: readonly string[];
  readonly #cards = new Map<string, ModelCard>();
  readonly #loaded = new Map<string, Promise<Model>>();

  /** @param own The folder of a model that takes over the languages that its card names. */
  constructor(
    own?: string,
    private readonly options: ModelOptions = {},
  ) {
    const shipped = readdirSync(SHIPPED_MODELS)
      .map((name) => join(SHIPPED_MODELS, name))
      .filter((folder) => existsSync(join(folder, "model.json")))
      .sort();
    this.#folders = own === undefined ? shipped : [own, ...shipped];
  }

  /** For each language that is read, the id of its model. */
  ids(): Map<string, string> {
    const languages = this.#folders.flatMap((folder) => this.#cardOf(folder).languages);
    return new Map(languages.map((language) => [language, this.#cardOf(this.#folderFor(language) as string).id]));
  }

  /** `undefined` if no model reads the language. */
  async reading(language: string): Promise<Model | undefined> {
    const folder = this.#folderFor(language);
    if (folder === undefined) return undefined;
    const model = this.#loaded.get(folder) ?? loadModel(folder, this.options);
    this.#loaded.set(folder, model);
    return model;
  }

  #folderFor(language: string): string | undefined {
    return this.#folders.find((folder) => this.#cardOf(folder).languages.includes(language));
  }

  #cardOf(folder: string): ModelCard {
    const card = this.#cards.get(folder) ?? readModelCard(folder);
    this.#cards.set(folder, card);
    return card;
  }
}
