// A campaign under one choice of settings and sides, as it stands when a game opens. All that a rulebook
// quotes is worked out here, as the public sees it. Past one limit of steps for it all, RuleError is thrown.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compile/compiler.hpp"
#include "engine/engine.hpp"
#include "game/play/session.hpp"
#include "publish/document/document.hpp"
#include "publish/view/lens.hpp"

namespace muster {

/// What a club has chosen.
struct Terms {
  GameSetup setup;
  std::vector<std::string> players;  ///< by side; it may be shorter
};

/// The settings now in force, and nothing else of the game's course.
Terms terms_of(Session& session);

class Edition {
 public:
  Edition(const Campaign& campaign, Terms terms);

  [[nodiscard]] const RuleSet& rules() const { return campaign_.rules(); }
  [[nodiscard]] const Program& program() const { return figures_->overlay.program; }
  [[nodiscard]] const BookFigures& figures() const { return *figures_; }
  /// Null if the rules declare no such thing.
  [[nodiscard]] const Node* declaration_of(Syntax sort, std::string_view name) const;
  /// What is wrong with the figures, so far as they have been asked for.
  Diagnostics& warnings() { return warnings_; }

  /// The position after those `setup` blocks that come before any chance or choice. Throws RuleError if the
  /// data cannot be filled in.
  Lens opening();
  /// Whether that is the whole of the setup.
  bool is_set_up();

  /// The text of a ## comment or a @quick, with its figures. Each paragraph or bullet is a line.
  std::string filled(const std::string& prose);
  /// Its ## comment, on one line.
  std::string line_of(const Node& node);
  /// Its ## comment as paragraphs and bullets. The `lead` runs into the first, or stands alone.
  Blocks blocks_of(const Node& node, const std::string& lead = {});

  /// Null unless the expression is the same all game.
  [[nodiscard]] const Formula* formula(const Node* expression) const;
  /// Nothing if it fails. Only the parameters that it uses need be right.
  std::optional<VisibleValue> evaluate(const Formula& formula, std::vector<Word> arguments = {});
  /// The value of an expression that is the same all game, and for any arguments.
  std::optional<VisibleValue> constant(const Node* expression);
  std::string words(VisibleValue value);

 private:
  std::string quoted(const Quotation& part);

  const Campaign& campaign_;
  Terms terms_;
  Diagnostics warnings_;
  std::unique_ptr<const BookFigures> figures_;
  std::optional<Engine> engine_;
  bool is_set_up_ = true;
};

/// Up to the first full stop that ends a sentence.
std::string first_sentence(const std::string& text);

}  // namespace muster
