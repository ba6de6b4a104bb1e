#include <string_view>

#include "mail/incoming.hpp"
#include "mail/internal/headers.hpp"
#include "mail/internal/lines.hpp"
#include "mail/internal/mbox.hpp"
#include "mail/limits.hpp"

namespace muster::mail {

bool is_mail(std::string_view bytes) {
  bytes = without_lead(bytes.substr(0, sample_bytes));
  if (begins_with_postmark(bytes)) {
    take_line(bytes);
    return take_field(bytes).has_value();
  }
  if (bytes.starts_with("From ")) take_line(bytes);

  std::string_view from;
  std::string_view date;
  bool is_from_program = false;
  while (const auto field = take_field(bytes)) {
    if (field->is("from") && from.empty()) from = field->value.substr(0, max_header_bytes);
    if (field->is("date") && date.empty()) date = field->value.substr(0, max_header_bytes);
    for (const char* name : {"message-id", "mime-version", "content-type", "received", "return-path"}) {
      if (field->is(name)) is_from_program = true;
    }
  }
  if (from.find('@') == std::string_view::npos) return false;
  // People type dates too, so one counts only where the headers end as they should.
  if (!is_from_program && !(take_line(bytes).empty() && date_in(date))) return false;
  return !sender_in(from).address.empty();
}

}  // namespace muster::mail
