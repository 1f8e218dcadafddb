import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { go, here, type Params, param } from "../lib/location.js";

interface FormProps {
  readonly class?: string;
  /** By default, the fields become parameters of this view's URL. */
  readonly onValues?: (values: Params) => void;
  readonly children: ComponentChildren;
}

/** A checkbox or a menu submits it at once, and so does Ctrl+Enter in a text area. */
export function Form({ class: style = "filters", onValues, children }: FormProps): JSX.Element {
  function submit(event: JSX.TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const names = [...event.currentTarget.querySelectorAll<HTMLInputElement>("[name]")].map(({ name }) => name);
    const values = Object.fromEntries(names.map((name) => [name, String(data.get(name) ?? "") || undefined]));
    if (onValues) onValues(values);
    else go(here({ limit: undefined, selected: undefined, ...values }));
  }
  return (
    <form
      class={style}
      onSubmit={submit}
      onChange={({ target, currentTarget }) =>
        target instanceof Element && target.matches("select, [type=checkbox]") && currentTarget.requestSubmit()
      }
      onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) =>
        key === "Enter" && (ctrlKey || metaKey) && currentTarget.requestSubmit()
      }
    >
      {children}
    </form>
  );
}

/** A field that holds the URL's parameter of the same name, and is reset when that changes. */
export function useParamField<T extends { value: string }>(name: string): { name: string; ref: RefObject<T> } {
  const ref = useRef<T>(null);
  const value = param(name) ?? "";
  useLayoutEffect(() => {
    if (ref.current) ref.current.value = value;
  }, [value]);
  return { name, ref };
}

interface FieldProps {
  readonly name: string;
  readonly label: string;
  readonly type?: "search" | "date";
  readonly placeholder?: string;
}

export function Field({ name, label, type = "search", placeholder }: FieldProps): JSX.Element {
  return (
    <label class={`field ${type}`}>
      <span>{label}</span>
      <input type={type} placeholder={placeholder} autocomplete="off" {...useParamField<HTMLInputElement>(name)} />
    </label>
  );
}

export function Menu({ name, label, options }: FieldProps & { options: readonly string[] }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select {...useParamField<HTMLSelectElement>(name)}>
        <option value="">any</option>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}

export function Check({ name, label }: FieldProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" name={name} value="true" checked={param(name) === "true"} /> {label}
    </label>
  );
}
