import type { PropertyDefinition, PropertyType } from "./table.js";

type Describe = (description: string) => PropertyDefinition;

function ofType(type: PropertyType): Describe {
  return (description) => ({ type, description });
}

export const text: Describe = ofType("string");
export const texts: Describe = ofType("string[]");
export const integer: Describe = ofType("integer");
export const float: Describe = ofType("float");
export const flag: Describe = ofType("boolean");
export const datetime: Describe = ofType("datetime");
