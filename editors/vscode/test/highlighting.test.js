// The TextMate grammar, run by the library that VS Code itself uses.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

const grammar = new textmate.Registry({
  onigLib: oniguruma.loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"))).then(() => oniguruma),
  loadGrammar: async () => require("../muster.tmLanguage.json"),
}).loadGrammar("source.muster");

for (const [line, word, scope] of [
  ["replace value yield(p: Town) = 2", "value", "storage.type"],
  ["replace value yield(p: Town) = 2", "Town", "entity.name.type"],
  ["  if roll 2d6 > 7 { end }", "2d6", "constant.numeric.dice"],
  ["  if roll 2d6 > 7 { end }", "end", "keyword.control"],
  ['  announce "{f("}")} # not a comment"', "not a comment", "string"],
  ['  announce "{Zürich.to}"', "to}", "variable.other.property"],
  ["  cost = 3 # why", "why", "comment"],
  ["  tell = 3", "tell", "source"],
]) {
  test(`${word} in ${line}`, async () => {
    const at = line.indexOf(word);
    const token = (await grammar).tokenizeLine(line, textmate.INITIAL).tokens.find((each) => at < each.endIndex);
    assert.ok(token.scopes.at(-1).startsWith(scope), token.scopes.join(" "));
  });
}

test("no text is left open at the end of a campaign", async () => {
  const file = path.join(__dirname, "../../../campaigns/border-war/campaign.rules");
  let state = textmate.INITIAL;
  for (const line of fs.readFileSync(file, "utf8").split("\n")) state = (await grammar).tokenizeLine(line, state).ruleStack;
  assert.equal(state.depth, 1);
});
