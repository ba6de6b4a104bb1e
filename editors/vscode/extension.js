// Starts `muster lsp` for rules files and their data.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = async (context) => {
  const command = vscode.workspace.getConfiguration("muster").get("path");
  const watcher = vscode.workspace.createFileSystemWatcher("**/*.{rules,yaml,yml,csv,tsv}");
  context.subscriptions.push(watcher);
  client = new LanguageClient("muster", "Muster", { command, args: ["lsp"] }, {
    documentSelector: [
      { scheme: "file", language: "muster" },
      { scheme: "file", pattern: "**/*.{yaml,yml,csv,tsv}" },
    ],
    synchronize: { fileEvents: watcher },
  });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`Could not start "${command} lsp". Set muster.path to the muster program.`);
  }
};

exports.deactivate = () => (client?.isRunning() ? client.stop() : undefined);
