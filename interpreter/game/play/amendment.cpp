// One line each: "set NAME=VALUE", "rename OLD=NEW", "main FILE", "with FILE..." and "drop FILE". After
// "file NAME" come all its lines, each behind "+"; after "edit NAME LINE" those that go, behind "-", and
// those that come.
#include "game/play/amendment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/play/error.hpp"
#include "game/play/lines.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

using TextLines = std::span<const std::string_view>;

void add_marked(std::vector<std::string>& out, char mark, TextLines lines) {
  for (const std::string_view line : lines)
    out.push_back(line.empty() ? std::string(1, mark) : fmt::format("{} {}", mark, line));
}

/// Up to where the two agree again for a few lines, and so how many lines of each are in the change.
std::pair<std::size_t, std::size_t> extent_of_change(TextLines old, TextLines now) {
  constexpr std::size_t agreeing = 3;
  constexpr std::size_t furthest = 400;
  for (std::size_t distance = 1; distance < furthest; ++distance) {
    for (std::size_t gone = 0; gone <= distance; ++gone) {
      const std::size_t come = distance - gone;
      if (gone > old.size() || come > now.size()) continue;
      const TextLines left = old.subspan(gone, std::min(agreeing, old.size() - gone));
      const TextLines right = now.subspan(come, std::min(agreeing, now.size() - come));
      if (std::equal(left.begin(), left.end(), right.begin(), right.end())) return {gone, come};
    }
  }
  return {old.size(), now.size()};
}

/// Each edit's line number counts in the file as the edits before it leave it.
void add_edits(std::vector<std::string>& out, const std::string& name, TextLines old, TextLines now) {
  for (std::size_t line = 1; !old.empty() || !now.empty();) {
    const bool agree = !old.empty() && !now.empty() && old.front() == now.front();
    const auto [gone, come] = agree ? std::pair<std::size_t, std::size_t>{1, 1} : extent_of_change(old, now);
    if (!agree) {
      out.push_back(fmt::format("edit {} {}", games::quoted_if(name, " "), line));
      add_marked(out, '-', old.first(gone));
      add_marked(out, '+', now.first(come));
    }
    old = old.subspan(gone);
    now = now.subspan(come);
    line += come;
  }
}

class AmendmentReader {
 public:
  explicit AmendmentReader(const Bundle& before) : amendment_{before} {}

  Amendment read(std::string_view text) {
    for (const std::string_view line : split(text, "\n")) {
      if (line.starts_with('+') || line.starts_with('-')) {
        change(line);
      } else if (!line.empty()) {
        close_file();
        directive(line);
      }
    }
    close_file();
    return std::move(amendment_);
  }

 private:
  void directive(std::string_view line) {
    Bundle& bundle = amendment_.bundle;
    const std::string word = games::take_field(line, " ");
    if (word == "set" || word == "rename") {
      (word == "set" ? amendment_.settings : amendment_.renames).push_back(games::take_field(line, ""));
    } else if (word == "main") {
      bundle.main = games::take_field(line, " ");
    } else if (word == "with") {
      for (bundle.overlays.clear(); !line.empty();) bundle.overlays.push_back(games::take_field(line, " "));
    } else if (word == "drop") {
      bundle.files.erase(games::take_field(line, " "));
    } else if (word == "file" || word == "edit") {
      file_ = games::take_field(line, " ");
      if (word == "edit") open_at(games::number_in<std::size_t>(line).value_or(0));
    } else {
      throw GameError(fmt::format("an amendment cannot have a line that begins \"{}\"", word));
    }
  }

  void open_at(std::size_t line) {
    for (const std::string_view old : split(amendment_.bundle.files[*file_], "\n")) lines_.emplace_back(old);
    if (line == 0 || line > lines_.size() + 1) refuse_other_text();
    place_ = line - 1;
  }

  void change(std::string_view line) {
    if (!file_) throw GameError("an amendment has changed lines that belong to no file");
    const std::string_view content = line.substr(std::min<std::size_t>(2, line.size()));
    const auto here = lines_.begin() + static_cast<std::ptrdiff_t>(place_);
    if (line.front() == '+') {
      lines_.emplace(here, content);
      ++place_;
    } else {
      if (here == lines_.end() || *here != content) refuse_other_text();
      lines_.erase(here);
    }
  }

  void close_file() {
    if (file_) amendment_.bundle.files[*file_] = join(lines_, "\n");
    file_.reset();
    lines_.clear();
    place_ = 0;
  }

  [[noreturn]] void refuse_other_text() const {
    throw GameError(fmt::format("the amendment was made for another text of {}", *file_));
  }

  Amendment amendment_;
  std::optional<std::string> file_;
  std::vector<std::string> lines_;
  std::size_t place_ = 0;
};

}  // namespace

std::string write_amendment(const Bundle& before, const Amendment& amendment, Patching patching) {
  using namespace games;
  const Bundle& after = amendment.bundle;
  const bool whole = patching == Patching::whole_files;
  std::vector<std::string> out;
  for (const std::string& setting : amendment.settings) out.push_back("set " + quoted_if(setting, ""));
  for (const std::string& rename : amendment.renames) out.push_back("rename " + quoted_if(rename, ""));
  if (after.main != before.main) out.push_back("main " + quoted_if(after.main, " "));
  if (after.overlays != before.overlays) {
    out.emplace_back("with");
    for (const std::string& overlay : after.overlays) out.back() += ' ' + quoted_if(overlay, " ");
  }
  for (const auto& [name, text] : before.files) {
    if (!after.files.contains(name)) out.push_back("drop " + quoted_if(name, " "));
  }
  for (const auto& [name, text] : after.files) {
    const auto old = before.files.find(name);
    if (old != before.files.end() && old->second == text) continue;
    if (whole || old == before.files.end()) {
      out.push_back("file " + quoted_if(name, " "));
      add_marked(out, '+', split(text, "\n"));
    } else {
      add_edits(out, name, split(old->second, "\n"), split(text, "\n"));
    }
  }
  return join(out, "\n");
}

Amendment read_amendment(const Bundle& before, std::string_view text) {
  return AmendmentReader(before).read(text);
}

}  // namespace muster
