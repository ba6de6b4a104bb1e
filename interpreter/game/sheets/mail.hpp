// The lines of a text pasted from mail or chat, without what mail programs and people put round them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster::sheets {

struct MailLine {
  int number = 0;
  std::string text;      ///< plain, with no bullet, number, emphasis or final full stop
  std::string not_said;  ///< why the sender is not saying this line, if so
  bool is_comment = false;
};

/// Blank lines are left out.
std::vector<MailLine> mail_lines(std::string_view bytes);

}  // namespace muster::sheets
