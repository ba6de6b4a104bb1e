// Each limit on rules in docs/limits.md holds exactly: that many is taken, and one more is refused.
#include <fmt/core.h>

#include <functional>

#include "compile/compiler.hpp"
#include "tests/support/catch.hpp"

namespace muster {
namespace {

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

/// `pattern` for each number from 1 to `count`, with {0} as the number and {1} as the one before it.
std::string numbered(const std::string& pattern, int count) {
  std::string all;
  for (int i = 1; i <= count; ++i) all += fmt::format(fmt::runtime(pattern), i, i - 1);
  return all;
}

std::string within(const std::string& open, const std::string& inner, const std::string& close, int count) {
  return repeated(open, count) + inner + repeated(close, count);
}

using Files = std::map<std::string, std::string>;

Bundle bundle_of(const Files& files) {
  Bundle bundle{.main = "campaign/a.rules"};
  for (const auto& [name, text] : files) bundle.files["campaign/" + name] = text;
  return bundle;
}

/// A campaign of one side and these declarations.
Files rules(const std::string& declarations, const std::string& data = "S: {Red: {}}") {
  return {{"a.rules", "data \"a.yaml\"\nside S {}\n" + declarations + "\n"}, {"a.yaml", data}};
}

Files value(const std::string& expression) { return rules("value v = " + expression); }

/// One comment.
std::string filler(int bytes) { return std::string(bytes, '#'); }

Files campaign_of_files(int count) {
  // A file that is used twice counts once.
  Files files{{"a.rules", numbered("use \"part{0}\"\n", count - 1) + "use \"part1\"\n"}};
  for (int i = 1; i < count; ++i) files[fmt::format("part{}.rules", i)] = "";
  return files;
}

Files campaign_of_bytes(int bytes) {
  constexpr int parts = 11;
  Files files{{"a.rules", numbered("use \"part{0}.rules\"\n", parts)}};
  bytes -= static_cast<int>(files["a.rules"].size());
  for (int left = parts; left > 0; --left) {
    files[fmt::format("part{}.rules", left)] = filler(bytes / left);
    bytes -= bytes / left;
  }
  return files;
}

struct Limit {
  std::string what;
  int most;
  std::function<Files(int)> make;
  std::string refusal;
};

/// Loading parses the rules and data. Checking as well would be slow for these.
const std::vector<Limit> limits_in_loading{
    {"bytes in a file", 2 << 20, [](int n) { return Files{{"a.rules", filler(n)}}; }, "larger than 2 MB"},
    {"files", 500, campaign_of_files, "at most 500 files"},
    {"bytes in a campaign", 20 << 20, campaign_of_bytes, "20 MB"},
    {"declarations", 10'000, [](int n) { return Files{{"a.rules", numbered("event e{0}\n", n)}}; },
     "at most 10000 declarations"},
    {"statements", 10'000, [](int n) { return rules("setup {" + repeated("end\n", n) + "}"); },
     "10000 parts"},
    {"rows", 10'000, [](int n) { return rules("table t by 1 {" + numbered("{0}\n", n) + "}"); },
     "10000 parts"},
    {"members", 10'000, [](int n) { return rules("enum E {" + numbered("M{0},", n) + "}"); }, "10000 parts"},
    {"items", 10'000, [](int n) { return value("[" + repeated("1,", n) + "]"); }, "10000 parts"},
    {"levels of YAML", 32, [](int n) { return rules("", "a: " + within("[", "1", "]", n - 1)); },
     "more than 32 deep"},
    {"levels of YAML through an alias", 32,
     [](int n) { return rules("", "a: &a [1]\nb: " + within("[", "*a", "]", n - 2)); }, "more than 32 deep"},
};

const std::vector<Limit> limits_in_checking{
    {"bytes in a name", 1000, [](int n) { return rules("value " + repeated("v", n) + " = 1"); },
     "1000 bytes"},
    {"bytes in a title", 1000, [](int n) { return rules("always \"" + repeated("t", n) + "\" true"); },
     "1000 bytes"},
    {"bytes in a reads", 1000,
     [](int n) { return rules("order o by S { reads \"" + repeated("r", n) + "\" }"); }, "1000 bytes"},
    {"bytes in a @rule", 1000, [](int n) { return rules("@rule \"" + repeated("r", n) + "\"\nvalue v = 1"); },
     "1000 bytes"},
    {"round brackets", 64, [](int n) { return value(within("(", "1", ")", n)); }, "more than 64 deep"},
    {"calls", 64, [](int n) { return value(within("abs(", "1", ")", n)); }, "more than 64 deep"},
    {"texts in insertions", 8, [](int n) { return value(within("\"{", "1", "}\"", n)); }, "never closed"},
    {"brackets in a type", 64, [](int n) { return rules("state s: " + within("(", "int", ")", n) + " = 1"); },
     "more than 64 deep"},
    {"blocks", 64, [](int n) { return rules("setup " + within("{ if true ", "{ let a = 1 }", "}", n - 1)); },
     "more than 64 deep"},
    {"empty blocks", 64, [](int n) { return rules("setup " + within("{ if true ", "{}", "}", n - 1)); },
     "more than 64 deep"},
    {"brackets in a block", 64,
     [](int n) { return rules("setup { let a = " + within("(", "1", ")", n - 1) + " }"); },
     "more than 64 deep"},
    {"conditionals", 64, [](int n) { return value(within("if true then ", "1", " else 2", n)); },
     "more than 64 deep"},
    {"nots", 64, [](int n) { return value(repeated("not ", n) + "true"); }, "more than 64 deep"},
    {"minus signs", 64, [](int n) { return value(repeated("- ", n) + "1"); }, "more than 64 deep"},
    {"else ifs", 64,
     [](int n) { return rules("setup { if true {}" + repeated(" else if true {}", n) + " else {} }"); },
     "more than 64 `else if`s"},
    {"else ifs in a value", 64,
     [](int n) { return value("if true then 1" + repeated(" else if true then 1", n) + " else 2"); },
     "more than 64 `else if`s"},
    {"operators", 200, [](int n) { return value("1" + repeated(" + 1", n)); }, "more than 200 steps"},
    {"fields", 200, [](int n) { return rules("kind K { k: K }\nvalue v(a: K) = a" + repeated(".k", n)); },
     "more than 200 steps"},
    {"inferred values", 500,
     [](int n) {
       return rules(numbered("value v{1} = v{0}\n", n - 1) + fmt::format("value v{} = 1", n - 1));
     },
     "depend on each other"},
    {"parameters", 64, [](int n) { return rules("value v(" + numbered("p{0}: int,", n) + ") = 1"); },
     "at most 64 names"},
    {"names of a for", 64,
     [](int n) { return rules("setup { for a in S" + numbered(", a{0} in S", n - 1) + " {} }"); },
     "at most 64 names"},
    {"lists", 32, [](int n) { return value(within("[", "1", "]", n)); }, "more than 32 deep"},
    {"maps", 32, [](int n) { return value(within("[1: ", "1", "]", n)); }, "more than 32 deep"},
    {"records, inner first", 32,
     [](int n) { return rules("record R0 { a = 1 }\n" + numbered("record R{0} {{ r: R{1} }}\n", n - 1)); },
     "nest too deeply"},
    {"records, outer first", 32,
     [](int n) {
       return rules(numbered("record R{1} {{ r: R{0} }}\n", n - 1) +
                    fmt::format("record R{} {{ a = 1 }}", n - 1));
     },
     "nest too deeply"},
    {"ancestors, parents first", 100,
     [](int n) { return rules("kind K0\n" + numbered("kind K{0} is K{1}\n", n)); }, "at most 100 ancestors"},
    {"ancestors, children first", 100,
     [](int n) { return rules(numbered("kind K{1} is K{0}\n", n) + fmt::format("kind K{}", n)); },
     "at most 100 ancestors"},
    {"a bot's ancestors", 32,
     [](int n) { return rules("bot B0 for S {}\n" + numbered("bot B{0} for S extends B{1} {{}}\n", n)); },
     "more than 32 deep"},
    {"optional parts", 8,
     [](int n) { return rules("order o by S { reads \"o " + within("[a ", "", "]", n) + "\" }"); },
     "nest too deeply"},
    {"keys of a sort", 16, [](int n) { return value("[s in S by 0" + repeated(", 0", n - 1) + "]"); },
     "at most 16 keys"},
    {"sides", 60, [](int n) { return rules("", "S:\n" + numbered("  Side{0}: {{}}\n", n)); },
     "at most 60 sides"},
    {"resources", 64, [](int n) { return rules(numbered("resource r{0}\n", n)); }, "at most 64 resources"},
    {"fields of a record", 64, [](int n) { return rules("record R {" + numbered("f{0} = 1\n", n) + "}"); },
     "at most 64 fields"},
    {"fields of a kind", 500, [](int n) { return rules("kind K {" + numbered("f{0} = 1\n", n) + "}"); },
     "at most 500 fields"},
    {"dice", 1000, [](int n) { return value(fmt::format("{}d6", n)); }, "cannot be rolled"},
    {"sides of a die", 10'000, [](int n) { return value(fmt::format("d{}", n)); }, "cannot be rolled"},
};

/// The first error, or empty.
std::string error_in(const Files& files, bool checks) {
  Diagnostics diagnostics;
  RuleSet loaded = load_rules(bundle_of(files), diagnostics);
  if (checks) Campaign(std::move(loaded), diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.sorted()) {
    if (diagnostic.severity == Severity::error) return diagnostic.message;
  }
  return "";
}

void check_exact(const Limit& limit, bool checks) {
  INFO(limit.what);
  CHECK_THAT(error_in(limit.make(limit.most), checks), Catch::Matchers::Equals(""));
  CHECK_THAT(error_in(limit.make(limit.most + 1), checks), ContainsSubstring(limit.refusal));
}

TEST_CASE("The loader takes as much as each limit allows, and no more") {
  for (const Limit& limit : limits_in_loading) check_exact(limit, false);
}

TEST_CASE("The checker takes as much as each limit allows, and no more") {
  for (const Limit& limit : limits_in_checking) check_exact(limit, true);
}

}  // namespace
}  // namespace muster
