#include "mail/internal/structure.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "mail/internal/lines.hpp"
#include "mail/limits.hpp"

namespace muster::mail {
namespace {

/// GMime builds an object for each part, and for each of its headers.
constexpr std::size_t pieces_in_a_part = 8;

void weigh_content_field(const Field& field, Budget& budget) {
  if (field.value.size() > max_header_bytes) {
    throw Unreadable(
        fmt::format("one of its Content headers has more than {} bytes; ask for it again", max_header_bytes));
  }
  budget.spend_pieces(2);
  budget.spend_header(field.value);
}

/// GMime's parser cannot be stopped, so its work is counted first. Headers can be only at the start, or
/// after a line that begins with two dashes.
void weigh_structure(std::string_view bytes, Budget& budget) {
  budget.spend_pieces(std::count(bytes.begin(), bytes.end(), '\n') / 64);
  std::size_t types = 0;
  bool may_be_header = true;
  while (!bytes.empty()) {
    if (bytes.starts_with("--")) {
      budget.spend_pieces(pieces_in_a_part);
      may_be_header = true;
    }
    if (!may_be_header) {
      take_line(bytes);
      continue;
    }
    budget.spend_pieces(1);
    if (const auto field = take_field(bytes)) {
      budget.spend_pieces(field->value.size() / 32);
      if (begins_in_any_case(field->name, "content-")) weigh_content_field(*field, budget);
      if (field->is("content-type") && ++types > max_parts) throw_too_many_parts();
    } else if (take_line(bytes).empty()) {
      may_be_header = false;
    }
  }
}

constexpr const char* not_a_message = "it is not laid out as a message; save it again from the mail program";

const char* fault_for(GMimeParserWarning warning) {
  switch (warning) {
    case GMIME_WARN_TRUNCATED_MESSAGE:
    case GMIME_WARN_MALFORMED_MULTIPART: return "it is cut short; save it again, or ask for it again";
    case GMIME_CRIT_MULTIPART_WITHOUT_BOUNDARY:
      return "it has parts but no boundary between them; ask for it again";
    case GMIME_CRIT_INVALID_HEADER_NAME:
      return "it has a line among its headers that is not one; save it again, or ask for it again";
    case GMIME_CRIT_CONFLICTING_HEADER:
    case GMIME_CRIT_CONFLICTING_PARAMETER:
      return "its headers disagree about how to read it; ask for it again";
    case GMIME_WARN_INVALID_CONTENT_TYPE:
      return "it has a Content-Type header that cannot be read; ask for it again";
    case GMIME_WARN_MALFORMED_MESSAGE:
    case GMIME_CRIT_NESTING_OVERFLOW: return not_a_message;
    default: return nullptr;
  }
}

void note_first_fault(gint64, GMimeParserWarning warning, const char* item, void* first) {
  if (warning == GMIME_CRIT_CONFLICTING_HEADER && !begins_in_any_case(or_empty(item), "content-")) return;
  const char*& fault = *static_cast<const char**>(first);
  if (!fault) fault = fault_for(warning);
}

}  // namespace

Object<GMimeObject> parse_structure(std::string_view bytes, Budget& budget) {
  if (std::string_view rest = bytes; !take_field(rest)) throw Unreadable(not_a_message);
  weigh_structure(bytes, budget);

  // Each part keeps a copy of the options and may warn through it later, so this outlives the call.
  thread_local const char* fault = nullptr;
  fault = nullptr;
  const Handle<GMimeParserOptions, g_mime_parser_options_free> options(g_mime_parser_options_new());
  g_mime_parser_options_set_warning_callback(options.get(), note_first_fault, static_cast<void*>(&fault));
  const Object<GMimeParser> parser(g_mime_parser_new_with_stream(stream_of(bytes).get()));
  // As a part and not a message, which would parse every address in every header.
  Object<GMimeObject> root(g_mime_parser_construct_part(parser.get(), options.get()));
  if (fault || !root) throw Unreadable(fault ? fault : not_a_message);
  return root;
}

}  // namespace muster::mail
