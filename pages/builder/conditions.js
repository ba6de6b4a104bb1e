// "Only if…": one of the campaign's conditions, for an order or an answer.
import { fill, h } from "../lib/dom.js";
import { folded, labelled } from "../parts/controls.js";
import { Builder } from "./builder.js";

/**
 * Its `words` are "if …", "unless …" or empty.
 * @param {ConditionEntry[]} conditions
 */
export function conditionPicker(conditions) {
  /** @type {Builder | null} */
  let builder = null;
  const place = h("div");
  const options = (/** @type {string} */ word) =>
    conditions.map(({ name, line }) => h("option", { value: `${word} ${name}` }, `${word} ${line}`));
  const { node, input } = labelled(
    "Condition",
    h("select", {}, h("option", { value: "" }, "None"), options("if"), options("unless")),
  );
  input.addEventListener("change", () => {
    const name = input.value.split(" ")[1];
    builder = name ? new Builder({ of: "condition", name }) : null;
    fill(place, builder?.fields, builder?.outcome);
  });
  return {
    node: conditions.length > 0 && folded("Add a condition", node, place),
    words: async () => (builder ? `${input.value.split(" ")[0] ?? ""} ${await builder.line()}` : ""),
  };
}
