/** Lets readers run together and writers alone, in order of arrival. */
export class Gate {
  #lastWriter: Promise<unknown> = Promise.resolve();
  readonly #readers = new Set<Promise<unknown>>();

  shared<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#lastWriter.then(work, work);
    this.#readers.add(result);
    return result.finally(() => this.#readers.delete(result));
  }

  exclusive<T>(work: () => Promise<T>): Promise<T> {
    const result = Promise.allSettled([this.#lastWriter, ...this.#readers]).then(work);
    this.#lastWriter = result;
    return result;
  }
}
