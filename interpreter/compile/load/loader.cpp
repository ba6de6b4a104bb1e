// Follows `extends`, `use` and `data` from a campaign's first file, reading each file once.
//
// A campaign's own files make one layer, in which a `use` stands for the declarations of that file.
// Its base, and each part of the library that it uses, are laid first, as layers of their own.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "atlas/error.hpp"
#include "compile/load/amend.hpp"
#include "compile/load/csv.hpp"
#include "compile/load/data.hpp"
#include "compile/load/file_source.hpp"
#include "compile/load/grid_data.hpp"
#include "compile/load/layers.hpp"
#include "compile/load/map_files.hpp"
#include "compile/load/newer_names.hpp"
#include "compile/load/parse_ahead.hpp"
#include "grammar/ast/scenarios.hpp"
#include "grammar/ast/statements.hpp"
#include "support/encoding.hpp"

namespace muster {
namespace {

constexpr std::size_t max_files = 500;
constexpr std::size_t max_declarations = 10000;
constexpr std::size_t max_campaign_bytes = std::size_t{20} << 20;

bool is_bundled(const std::string& name) { return name.starts_with(std::string(library_root) + '/'); }

/// The root, or in the library the folder of one campaign.
std::string package_of(const std::string& name) {
  const std::size_t root_end = name.find('/');
  return name.substr(0, name.substr(0, root_end) == library_root ? name.find('/', root_end + 1) : root_end);
}

std::string first_names_of(const std::string& name) {
  return package_of(name) + '/' + std::string(first_names_file);
}

/// The library's newer names that a club's rules have too, with where the club declares each.
using TakenNames = std::map<std::string, Span>;

class Loader {
 public:
  /// The library is read without the names that are `taken`. Any more that are found are added.
  Loader(const FileSource& source, Diagnostics& diagnostics, TakenNames& taken)
      : source_(source),
        diagnostics_(diagnostics),
        layers_(rules_, diagnostics,
                [this](const Node& earlier, const Node& later) { return gives_way(earlier, later); }),
        taken_(taken) {
    for (const auto& [name, place] : taken) moved_.insert(name);
  }

  RuleSet load(const std::string& main, const std::vector<std::string>& overlays) {
    rules_.bundle.main = main;
    rules_.bundle.overlays = overlays;
    rules_.title = std::filesystem::path(main).stem().string();
    load_first(main, Role::campaign);
    for (const std::string& overlay : overlays) load_first(overlay, Role::overlay);
    layers_.finish();
    rules_.is_stored = source_.is_checked();
    read_tables();
    restore_labels(rules_.data);
    return std::move(rules_);
  }

  [[nodiscard]] const std::set<std::string>& amendments() const { return amendments_; }

 private:
  /// Why a file is read. Only a campaign gives the title, and an overlay has its base already.
  enum class Role : std::uint8_t { campaign, overlay, part };

  /// It is kept with every game, since a house rule may be added later.
  void fetch_first_names(const std::string& name) {
    const std::string list = first_names_of(name);
    try {
      if (is_bundled(name) && !rules_.bundle.files.contains(list)) store(list, {});
    } catch (const Unreadable& reason) {
      diagnostics_.error({}, fmt::format("cannot read \"{}\": {}", list, reason.what()));
    }
  }

  bool gives_way(const Node& earlier, const Node& later) {
    const std::string& home = names_.at(earlier.span.file);
    const auto list = rules_.bundle.files.find(first_names_of(home));
    if (!is_bundled(home) || is_bundled(names_.at(later.span.file)) || list == rules_.bundle.files.end())
      return false;
    const Node* label = ast::Declaration{earlier}.label();
    const std::string& name = label != nullptr ? label->text : earlier.text;
    if (name.empty() || !is_newer(name, list->second)) return false;
    // Nothing refers to a title or a label, so two may stand.
    if (label != nullptr || rules_.sources.text(earlier.text_span).starts_with('"')) return true;
    // Names are moved only once, so what still clashes after that is an error.
    if (moved_.empty()) taken_.emplace(name, later.text_span);
    return moved_.empty();
  }

  std::uint32_t add_source(const std::string& name, const std::string& text) {
    const bool is_changed = is_bundled(name) && !moved_.empty();
    const std::uint32_t file =
        rules_.sources.add(source_.shown(name), is_changed ? with_names_moved(text, moved_) : text);
    names_[file] = name;
    return file;
  }

  void load_first(const std::string& name, Role role) {
    if (fetch({name}, {}, name)) load_layer(name, role);
  }

  void load_layer(const std::string& name, Role role) {
    if (parsed_.contains(name)) return;
    fetch_first_names(name);
    Layer layer{.overlay = role == Role::overlay};
    unfinished_.insert(name);
    load_file(name, role, layer);
    unfinished_.erase(name);
    layers_.lay(std::move(layer));
  }

  void load_file(const std::string& name, Role role, Layer& layer) {
    if (!parsed_.insert(name).second) return;
    ahead_.expect_uses(name, rules_.bundle.files.at(name));
    const std::uint32_t file = add_source(name, rules_.bundle.files.at(name));
    std::vector<Node> declarations = declarations_in(ahead_.parse(rules_.sources, file, diagnostics_));
    drop_excess(declarations);
    const Node* heading = nullptr;
    for (const Node& node : declarations) {
      if (!node.is(Syntax::campaign)) continue;
      if (heading != nullptr) {
        diagnostics_.add({Severity::error,
                          "a file names one campaign",
                          {{node.span, {}}, {heading->span, "the first"}},
                          "Remove one of these lines."});
      } else {
        read_heading(ast::Campaign{node}, name, role);
        heading = &node;
      }
    }
    for (Node& node : declarations) {
      switch (node.kind) {
        case Syntax::campaign: break;
        case Syntax::language: check_language(node); break;
        case Syntax::use: use(node, name, layer); break;
        case Syntax::data:
          load_data(ast::Data{node}, name, layer);
          if (std::optional<Node> remark = take_remark(node))
            layer.declarations.push_back(std::move(*remark));
          break;
        default: {
          const Node& declared = node.is(Syntax::replace) ? ast::Variation{node}.declaration() : node;
          load_map_file(declared, name);
          find_amendments(declared, name);
          layer.declarations.push_back(std::move(node));
        }
      }
    }
  }

  void drop_excess(std::vector<Node>& declarations) {
    const std::size_t room = max_declarations - declarations_;
    if (declarations.size() > room) {
      diagnostics_.error(declarations[room].span,
                         fmt::format("a campaign has at most {} declarations", max_declarations),
                         "Long lists of things belong in a data file.");
      declarations.resize(room);
      layers_.excuse_missing();
    }
    declarations_ += declarations.size();
  }

  void check_language(const Node& node) {
    if (node.text == "1") return;
    diagnostics_.error(node.text_span, "this program reads language 1",
                       "Write `language 1`, or get a newer Muster for this campaign.");
  }

  void read_heading(ast::Campaign heading, const std::string& from, Role role) {
    if (const Node* written = heading.base()) {
      const std::optional<std::string> base = find_rules(*written, from);
      if (base && unfinished_.contains(*base)) {
        diagnostics_.error(written->span, fmt::format("\"{}\" leads back to this campaign", written->text),
                           "A campaign cannot be its own base. Remove one `extends`.");
        layers_.excuse_missing();
      } else if (base && !(role == Role::overlay && base->ends_with("/campaign.rules"))) {
        load_layer(*base, role);
      }
    }
    if (role != Role::campaign) return;
    rules_.title = heading.name();
    rules_.heading = heading.node();
  }

  void use(const Node& node, const std::string& from, Layer& layer) {
    const std::optional<std::string> name = find_rules(node, from);
    if (!name) return;
    if (package_of(*name) == package_of(from)) {
      load_file(*name, Role::part, layer);
    } else {
      load_layer(*name, Role::part);
    }
  }

  void load_data(ast::Data node, const std::string& from, Layer& layer) {
    std::optional<DataFormat> format = data_format_of(node.name());
    if (node.is_grid() && format != DataFormat::csv) format.reset();
    if (!format) {
      diagnostics_.error(node.name_span(),
                         node.is_grid() ? "a grid comes in a .csv file" : "data comes in .yaml or .csv files",
                         "In a spreadsheet, choose Save As and then CSV.");
    }
    const std::optional<std::string> name =
        format ? fetch(places_for(node.name(), from), node.name_span(), node.name()) : std::nullopt;
    if (!format || !name) {
      layer.data.push_back({node.name(), DataFile{}});
      return;
    }
    if (!parsed_.insert(*name).second) return;
    const std::uint32_t file = add_source(*name, unpasted(rules_.bundle.files.at(*name)));
    if ((node.is_numbered() || !node.ignored().empty()) && (format != DataFormat::csv || node.is_grid()))
      diagnostics_.error(node.span(), "`numbered` and `ignoring` are only for a table in a CSV file");
    DataFile data{.from_csv = true, .source = file, .line = node.node()};
    if (node.is_grid()) data = read_grid(rules_.sources, file, node, diagnostics_);
    if (format == DataFormat::yaml) data = read_data(rules_.sources, file, node.kind(), diagnostics_);
    layer.data.push_back({*name, std::move(data), node.span()});
  }

  /// A table whose notes were left out has an empty file beside it in the bundle, to say so.
  void read_tables() {
    std::map<std::string, int> numbered;
    for (DataFile& data : rules_.data) {
      if (!data.line) continue;
      const std::string mark = names_.at(data.source) + ".without-notes";
      TableReading reading{rules_, diagnostics_, numbered, source_.is_checked() && !is_on_offer(mark)};
      data.root = read_csv(data.source, {*data.line}, reading);
      if (reading.has_dropped_notes) rules_.bundle.files.emplace(mark, "");
    }
  }

  /// Does nothing for any other sort of declaration.
  void load_map_file(const Node& node, const std::string& from) {
    const std::optional declaration = ast::as<ast::MapFile>(node);
    if (!declaration || !is_fitting(*declaration, diagnostics_)) return;
    const Node& written = declaration->file();
    const std::optional<std::string> name = fetch(places_for(written.text, from), written.span, written.text);
    if (!name) return;
    rules_.named_files[{node.text_span.file, node.text_span.begin}] = *name;
    const std::string& text = rules_.bundle.files.at(*name);
    try {
      // A large one takes too long to read at every command of a game.
      if (!source_.is_checked()) try_map_file(*declaration, text);
    } catch (const atlas::BadFile& fault) {
      const auto offset = static_cast<std::uint32_t>(fault.offset);
      diagnostics_.error(
          offset == 0 ? written.span : Span{rules_.sources.add(source_.shown(*name), text), offset, offset},
          fmt::format("cannot use \"{}\": {}", written.text, fault.what()), fault.hint);
    }
  }

  /// The files of a scenario's `amend`s are kept in the bundle, but are not laid.
  void find_amendments(const Node& node, const std::string& from) {
    if (!node.is(Syntax::scenario)) return;
    for (const ast::Amend amend :
         ast::ListOf<ast::Amend>(ast::Block{ast::Scenario{node}.block()}.statements())) {
      const std::optional<std::string> name = find_rules(amend.file(), from);
      if (!name) continue;
      rules_.named_files[{amend.span().file, amend.span().begin}] = *name;
      amendments_.insert(*name);
    }
  }

  std::optional<std::string> find_rules(const Node& written, const std::string& from) {
    std::vector<std::string> candidates = rules_candidates(written.text, from);
    // So that border-war.rules can extend the bundled "border-war".
    const bool names_itself = std::erase(candidates, from) > 0;
    const Span span = written.is(Syntax::piece) ? written.span : written.text_span;
    const auto is_there = [&](const std::string& name) {
      return rules_.bundle.files.contains(name) || is_on_offer(name);
    };
    if (names_itself && std::ranges::none_of(candidates, is_there)) {
      diagnostics_.error(span, fmt::format("\"{}\" is this very file", written.text),
                         "Remove this, or name another file.");
      return std::nullopt;
    }
    return fetch(candidates, span, written.text);
  }

  [[nodiscard]] bool is_on_offer(const std::string& name) const try {
    return source_.read(name).has_value();
  } catch (const Unreadable&) {
    return true;
  }

  /// Puts the first of the candidates that exists in the bundle, or says why not.
  std::optional<std::string> fetch(const std::vector<std::string>& candidates, Span span,
                                   const std::string& written) {
    try {
      for (const std::string& name : candidates) {
        if (rules_.bundle.files.contains(name) || store(name, span)) return name;
      }
      report_missing(candidates, span, written);
    } catch (const Unreadable& reason) {
      diagnostics_.error(span, fmt::format("cannot read \"{}\": {}", written, reason.what()),
                         atlas::is_picture_file(written)
                             ? "If it is too large, scale it down in a picture editor, or save it as a JPEG."
                             : "");
    }
    layers_.excuse_missing();
    return std::nullopt;
  }

  bool store(const std::string& name, Span span) {
    std::optional<std::string> text = is_full_ ? std::nullopt : ahead_.read(name);
    if (text)
      is_full_ = bytes_ + text->size() > max_campaign_bytes || rules_.bundle.files.size() == max_files;
    if (is_full_) {
      throw Unreadable(
          fmt::format("a campaign has at most {} files and {} MB", max_files, max_campaign_bytes >> 20));
    }
    if (!text) return false;
    if (source_.guessed_encoding(name))
      diagnostics_.warning(span, guessed_encoding_warning(source_.shown(name)),
                           data_format_of(name) == DataFormat::csv
                               ? "In the spreadsheet, choose Save As and then \"CSV UTF-8\"."
                               : std::string(save_as_utf8_hint));
    bytes_ += text->size();
    rules_.bundle.files.emplace(name, std::move(*text));
    return true;
  }

  void report_missing(const std::vector<std::string>& candidates, Span span, const std::string& written) {
    if (candidates.empty()) {
      diagnostics_.error(span, fmt::format("\"{}\" is outside this campaign's folder", written),
                         "Rules read only their own folder and the bundled library. Copy the file in, or lay "
                         "these rules over the other campaign with --with.");
      return;
    }
    std::vector<std::string> neighbours;
    const std::string prefix = written.substr(0, written.rfind('/') + 1);
    for (const std::string& name : candidates) {
      for (const std::string& other : source_.list(folder_of(name))) neighbours.push_back(prefix + other);
    }
    const std::string hint = did_you_mean(written, neighbours);
    diagnostics_.error(
        span, fmt::format("there is no file \"{}\"", written),
        hint.empty() ? "It was looked for beside this file and in the bundled library." : hint);
  }

  const FileSource& source_;
  Diagnostics& diagnostics_;
  RuleSet rules_;
  Layers layers_;
  TakenNames& taken_;
  std::set<std::string> moved_;
  std::map<std::uint32_t, std::string> names_;  ///< of each source
  std::set<std::string> parsed_;
  ParseAhead ahead_{source_};
  std::set<std::string> amendments_;
  std::set<std::string> unfinished_;  ///< the first files of the layers being read
  std::size_t bytes_ = 0;
  bool is_full_ = false;  ///< a file was one too many, so no more are read
  std::size_t declarations_ = 0;
};

RuleSet load_all(const FileSource& source, const std::string& main, const std::vector<std::string>& overlays,
                 Diagnostics& diagnostics) {
  TakenNames taken;
  const Diagnostics before = diagnostics;
  Loader loader(source, diagnostics, taken);
  RuleSet rules = loader.load(main, overlays);
  if (!taken.empty()) {
    diagnostics = before;
    rules = Loader(source, diagnostics, taken).load(main, overlays);
  }
  // Whatever the scenarios' amendments read in their turn is kept too. Their mistakes show when they are
  // made.
  for (const std::string& amendment : source.is_checked() ? std::set<std::string>() : loader.amendments()) {
    Diagnostics ignored;
    TakenNames unused;
    rules.bundle.files.merge(Loader(source, ignored, unused).load(amendment, {}).bundle.files);
  }
  for (const auto& [name, place] : taken) {
    diagnostics.warning(place,
                        fmt::format("the bundled rules have a {} too, which this does not change", name),
                        "Rename yours. To change theirs, write `replace`.");
  }
  return rules;
}

}  // namespace

RuleSet load_rules(const CampaignPath& path, Diagnostics& diagnostics) {
  DiskSource source(path);
  const std::optional<std::string> main = source.admit(path.campaign, "campaign");
  if (!main) {
    const std::string hint = did_you_mean(path.campaign, source.list(std::string(library_root)));
    diagnostics.error(
        {}, fmt::format("there is no campaign \"{}\"", path.campaign),
        hint.empty() ? "Give a name from `muster list`, a folder with a campaign.rules, or a .rules file."
                     : hint);
    return {};
  }
  std::vector<std::string> overlays;
  for (const std::string& typed : path.overlays) {
    if (const auto name = source.admit(typed, fmt::format("with-{}", overlays.size() + 1))) {
      overlays.push_back(*name);
    } else {
      diagnostics.error({}, fmt::format("there is no rules file \"{}\"", typed),
                        "--with takes the path of a .rules file.");
    }
  }
  return load_all(source, *main, overlays, diagnostics);
}

RuleSet load_rules(const Bundle& bundle, Diagnostics& diagnostics) {
  const BundleSource source(bundle);
  return load_all(source, bundle.main, bundle.overlays, diagnostics);
}

}  // namespace muster
