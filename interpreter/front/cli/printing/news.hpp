// What has happened, as text and as JSON. Every function that takes a viewer leaves out what that viewer
// was not told; only the umpire learns who else heard a thing.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "front/cli/printing/output.hpp"
#include "game/store/game.hpp"

namespace muster {

/// The story leaves out the book-keeping: secret rolls, payments, changed fields and prompts.
enum class Detail : std::uint8_t { story, everything };

/// One event's text, after its audience if that is not everyone.
std::string event_line(Session& session, const Event& event, Viewer viewer);

/// Under a heading for each phase that has something to show.
void print_news(Session& session, const Steps& steps, Viewer viewer, Detail detail, Headings& headings);
nlohmann::ordered_json news_json(Session& session, const Steps& steps, Viewer viewer);

/// A step's input as `history` lists it, after `mark`. A long one is cut short.
void print_input(const Step& step, std::string_view mark);
nlohmann::ordered_json input_json(const Step& step);

/// The inputs that no longer fit, and whose reports changed; with `Detail::everything`, how.
void print_revision(Session& session, const Revision& revision, Detail detail);
nlohmann::ordered_json revision_json(Session& session, const Revision& revision);

}  // namespace muster
