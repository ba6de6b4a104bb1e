// Events, inputs and revisions as text.
#pragma once

#include "front/cli/printing/output.hpp"
#include "service/umpire/revise.hpp"

namespace muster {

/// One event's text, after its audience.
std::string news_line(const service::NewsItem& item);

/// Under a heading for each phase that has something to show.
void print_news(const service::News& news, Headings& headings);

/// As `history` lists it, after `mark`. A long one is cut short.
void print_input(const service::InputRecord& input, std::string_view mark);
/// Its number, if the reader may know it.
std::string mark_of(const service::InputRecord& input);

/// The inputs that no longer fit, and whose reports changed; with `Detail::everything`, how.
void print_revision(const service::Revised& revised, service::Detail detail);

}  // namespace muster
