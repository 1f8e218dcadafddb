/** One sentence of a file that has a token on each line and a blank line after each sentence. */
export interface ColumnSentence {
  readonly comments: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export function parseColumns(source: string, separator: string | RegExp): ColumnSentence[] {
  const blocks = source.split(/\n\s*\n/).filter((block) => block.trim() !== "");
  return blocks.map((block) => {
    const lines = block.trim().split("\n");
    const isComment = (line: string): boolean => /^# \w\w/.test(line);
    return {
      comments: lines.filter(isComment),
      rows: lines.filter((line) => !isComment(line)).map((line) => line.trim().split(separator)),
    };
  });
}
