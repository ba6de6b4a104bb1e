// Builds a Datum from yaml-cpp's events rather than its tree, which would hide duplicate keys, turn
// `Null` into nothing and follow an alias into itself.
#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

#include "compile/load/data.hpp"
#include "grammar/tokens.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

constexpr std::size_t max_data_depth = 32;
/// Aliases can multiply a few lines into millions of values.
constexpr std::size_t max_copied_bytes = std::size_t{32} << 20;

struct YamlMistake {
  Span span;
  std::string message;
  std::string hint;
};

/// Where the quoted scalar at `begin` stops, or npos.
std::size_t after_quoted(std::string_view text, std::size_t begin) {
  const char quote = text[begin];
  for (std::size_t at = begin + 1; at < text.size(); ++at) {
    if (quote == '"' ? text[at] == '\\' : text.substr(at).starts_with("''")) {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    }
  }
  return std::string_view::npos;
}

class DatumBuilder : public YAML::EventHandler {
 public:
  DatumBuilder(std::string_view text, std::uint32_t file, Diagnostics& diagnostics)
      : text_(text), file_(file), diagnostics_(diagnostics) {}

  Datum take() { return std::move(root_); }

  /// yaml-cpp notices a missing quote or bracket lines later, so blame the likely cause instead.
  [[nodiscard]] YamlMistake explain(const YAML::Exception& error) const {
    if (long_quote_) return unclosed_quote(*long_quote_);
    const Span span = span_at(error.mark, 0);
    const std::size_t start = line_start(text_, span.begin);
    if (text_.substr(start, after_spaces(text_, start) - start).find('\t') != std::string_view::npos) {
      const auto tab = static_cast<std::uint32_t>(text_.find('\t', start));
      return {{file_, tab, tab + 1}, "this line is indented with a tab", "YAML is indented with spaces."};
    }
    if (!open_.empty() && open_.back().bracketed) {
      const Span opener = open_.back().datum.span;
      return {opener, fmt::format("this `{}` is not properly closed", text_[opener.begin]),
              "Look for a missing bracket or comma after it. Text that holds , : [ ] { } or # needs quotes."};
    }
    return {span, "this is not YAML: " + error.msg,
            "Check that the line is indented like its neighbours and reads `name: value`. A title above "
            "needs a # before it."};
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::size_t begin = span_at(mark, 0).begin;
    const std::string word(text_.substr(begin, after_word(text_, begin) - begin));
    // A value that is left out is marked at whatever comes next, which may be the key `Null:`.
    const bool is_key = text_.substr(after_spaces(text_, begin + word.size())).starts_with(':');
    const bool is_name = word == "Null" || word == "NULL" || (word == "null" && expects_key());
    if (is_name && (expects_key() || !is_key)) {
      finish({Datum::Shape::scalar, span_at(mark, word.size()), word}, anchor);
    } else {
      finish({Datum::Shape::blank,
              open_.empty() || !open_.back().key ? span_at(mark, 0) : open_.back().key->span},
             anchor);
    }
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      throw YamlMistake{span_at(mark, 1), "this alias stands inside what it names", "Write the value out."};
    }
    count_copy(found->second, open_.size(), span_at(mark, 1));
    finish(found->second, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    Span span = span_at(mark, value.size());
    long_quote_.reset();
    if (span.begin < text_.size() && (text_[span.begin] == '"' || text_[span.begin] == '\'')) {
      const std::size_t end = after_quoted(text_, span.begin);
      if (end == std::string_view::npos) throw unclosed_quote(span);
      span.end = static_cast<std::uint32_t>(end);
      if (text_.substr(span.begin, end - span.begin).find('\n') != std::string_view::npos) long_quote_ = span;
      if (long_quote_ && after_word(text_, end) > end) throw unclosed_quote(span);
    }
    // Some escapes come out of yaml-cpp as bytes that are not UTF-8.
    finish({Datum::Shape::scalar, span, to_utf8(to_code_points(value))}, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Datum::Shape::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Datum::Shape::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    Datum datum;
    YAML::anchor_t anchor = YAML::NullAnchor;
    bool bracketed = false;
    std::optional<Datum> key;  ///< waiting for its value
    KeySet keys;
    std::vector<Datum> merged;  ///< the entries of `<<`, which the map's own override
  };

  static YamlMistake unclosed_quote(Span span) {
    return {span, "this quote is never closed", "Add the closing quote, on the same line."};
  }

  [[nodiscard]] Span span_at(const YAML::Mark& mark, std::size_t length) const {
    const std::size_t begin = std::min<std::size_t>(std::max(mark.pos, 0), text_.size());
    return {file_, static_cast<std::uint32_t>(begin),
            static_cast<std::uint32_t>(std::min(begin + length, text_.size()))};
  }

  [[nodiscard]] bool expects_key() const {
    return !open_.empty() && open_.back().datum.shape == Datum::Shape::map && !open_.back().key;
  }

  static void check_depth(std::size_t depth, Span span) {
    if (depth >= max_data_depth)
      throw YamlMistake{span, fmt::format("this is nested more than {} deep", max_data_depth)};
  }

  void count_copy(const Datum& datum, std::size_t depth, Span span) {
    if (datum.shape == Datum::Shape::list || datum.shape == Datum::Shape::map) check_depth(depth, span);
    copied_ += sizeof(Datum) + datum.text.size() + datum.key.size();
    if (copied_ > max_copied_bytes) {
      throw YamlMistake{span, "the aliases in this file repeat too much",
                        "Give shared values as defaults of the kind's fields."};
    }
    for (const Datum& item : datum.items) count_copy(item, depth + 1, span);
  }

  void open(Datum::Shape shape, const YAML::Mark& mark, YAML::anchor_t anchor) {
    const Span span = span_at(mark, 1);
    check_depth(open_.size(), span);
    open_.push_back({{shape, span},
                     anchor,
                     text_.substr(span.begin).starts_with(shape == Datum::Shape::map ? '{' : '[')});
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    Span& span = done.datum.span;
    if (!done.datum.items.empty()) span.end = std::max(span.end, done.datum.items.back().span.end);
    const std::size_t next = after_spaces(text_, span.end);
    if (done.bracketed && next < text_.size() && (text_[next] == '}' || text_[next] == ']'))
      span.end = static_cast<std::uint32_t>(next + 1);
    for (Datum& entry : done.merged) {
      if (done.keys.contains(entry.key)) continue;
      done.keys.add(entry.key, entry.key_span, diagnostics_);
      done.datum.items.push_back(std::move(entry));
    }
    finish(std::move(done.datum), done.anchor);
  }

  void finish(Datum datum, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = datum;
    if (open_.empty()) {
      finish_document(std::move(datum));
    } else if (open_.back().datum.shape == Datum::Shape::list) {
      open_.back().datum.items.push_back(std::move(datum));
    } else if (open_.back().key) {
      add_entry(open_.back(), std::move(datum));
    } else if (datum.shape == Datum::Shape::scalar) {
      open_.back().key = std::move(datum);
    } else {
      throw YamlMistake{datum.span, "expected a name here", "Each entry reads `name: value`."};
    }
  }

  void finish_document(Datum datum) {
    if (datum.shape == Datum::Shape::blank) return;
    if (root_.shape != Datum::Shape::blank) {
      throw YamlMistake{datum.span, "a second document starts here",
                        "Remove the `---` above it, or indent it like the lines before."};
    }
    root_ = std::move(datum);
  }

  void add_entry(Open& map, Datum value) {
    value.key = map.key->text;
    value.key_span = map.key->span;
    map.key.reset();
    if (value.key != "<<") {
      if (map.keys.add(value.key, value.key_span, diagnostics_)) map.datum.items.push_back(std::move(value));
      return;
    }
    for (const Datum& source : value.shape == Datum::Shape::list ? value.items : std::vector{value}) {
      if (source.shape != Datum::Shape::map) {
        throw YamlMistake{value.key_span, "`<<` takes a map to copy from",
                          "Write `<<: *name`, after marking a map with `&name`."};
      }
      map.merged.insert(map.merged.end(), source.items.begin(), source.items.end());
    }
  }

  std::string_view text_;
  std::uint32_t file_;
  Diagnostics& diagnostics_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Datum> anchors_;
  std::optional<Span> long_quote_;  ///< the last scalar, if it was quoted over several lines
  std::size_t copied_ = 0;
  Datum root_;
};

}  // namespace

Datum read_yaml(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics) {
  const std::string& text = sources.file(file).text;
  // yaml-cpp takes one of them for the end of the file.
  const auto control = std::find_if(text.begin(), text.end(), [](unsigned char byte) {
    return byte < ' ' && byte != '\n' && byte != '\t';
  });
  if (control != text.end()) {
    const auto at = static_cast<std::uint32_t>(control - text.begin());
    diagnostics.error({file, at, at + 1}, "this is a control character",
                      "Delete it, and save the file as plain text.");
    return {};
  }
  DatumBuilder builder(text, file, diagnostics);
  std::optional<YamlMistake> mistake;
  try {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    // Counted, because at a stray comma yaml-cpp gives empty documents for ever.
    constexpr int max_documents = 8;
    int documents = 0;
    while (parser.HandleNextDocument(builder)) {
      if (++documents == max_documents)
        throw YamlMistake{{file, 0, 0}, "this is not YAML", "Look for a stray comma."};
    }
    return builder.take();
  } catch (const YamlMistake& thrown) {
    mistake = thrown;
  } catch (const YAML::Exception& error) {
    mistake = builder.explain(error);
  }
  diagnostics.error(mistake->span, mistake->message, mistake->hint);
  return {};
}

}  // namespace muster
