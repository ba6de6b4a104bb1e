// Answers given ahead of their questions, for this turn or for good.
import { Builder } from "../builder/builder.js";
import { conditionPicker } from "../builder/conditions.js";
import { card, h, live } from "../lib/dom.js";
import { action, checkbox, folded, openDialog, problemLine, row, toast } from "../parts/controls.js";

/** @typedef {import("./page.js").Player} Player */

/**
 * @param {Player} player
 * @param {string} line
 */
async function addLine({ keeper }, line) {
  await keeper.add(line);
  toast(
    keeper.unsent
      ? `Not saved: ${line}. See your sheet.`
      : "It is on your sheet, and counts once you are ready.",
  );
}

/**
 * @param {Player} player
 * @param {ComingQuestion} question
 */
function answerAhead(player, question) {
  openDialog(question.title, (close) => {
    const builder = new Builder({ of: "ahead", name: question.name });
    const condition = conditionPicker(question.conditions);
    const always = checkbox("Give this answer in every turn");
    const problem = problemLine();
    const add = async () => {
      const answer = `${await builder.line()} ${await condition.words()}`.trim();
      close();
      await addLine(player, `${always.input.checked ? "always" : "answer"} ${question.words}: ${answer}`);
    };
    const cancel = () => {
      close();
      return addLine(player, `cancel ${question.words}`);
    };
    return [
      h("p", { class: "help" }, question.help),
      builder.fields,
      builder.outcome,
      condition.node,
      always.node,
      problem,
      row(
        action("Add to my sheet", add, { class: "primary", problem }),
        question.standing.length > 0 && action("Cancel my standing answer", cancel),
      ),
    ];
  });
}

/** @param {Player} player */
export function standingCard(player) {
  const entry = (/** @type {ComingQuestion} */ question) => {
    const more =
      question.standing.length > 0 ? `Always: ${question.standing.join("; or else ")}` : question.help;
    return h(
      "li",
      {},
      action(
        [h("strong", {}, question.title), " ", h("span", { class: "help" }, more)],
        () => {
          answerAhead(player, question);
        },
        { class: "entry" },
      ),
    );
  };
  return live(
    () => player.game.view.coming,
    (coming) =>
      coming.length > 0 &&
      card(
        "Standing answers",
        h(
          "p",
          { class: "help" },
          "Answer a question before it comes, and the game need not wait for you. Of several answers, the first that fits is given.",
        ),
        h("ul", { class: "menu" }, coming.filter((question) => question.standing.length > 0).map(entry)),
        folded(
          "Questions that may come",
          h("ul", { class: "menu" }, coming.filter((question) => question.standing.length === 0).map(entry)),
        ),
      ),
  );
}
