export type TemplateValues = string | number | Readonly<Record<string, string | number>>;

/**
 * Replaces each `{name}` with `values[name]`, or each `{}` with `values` if that is a scalar.
 * Values are inserted literally, and a placeholder without a value is kept.
 */
export function formatTemplate(template: string, values: TemplateValues = {}): string {
  const valueByName = new Map(
    typeof values === "object" ? Object.entries(values) : [["", values]],
  );
  return template.replace(/\{(\w*)\}/g, (placeholder, name: string) =>
    String(valueByName.get(name) ?? placeholder),
  );
}
