// The text of a message that was sent only as HTML.
#pragma once

#include <string>
#include <string_view>

#include "mail/internal/budget.hpp"

namespace muster::mail {

/// From UTF-8. Quoted lines begin with "> ", and struck-out text is within "~~". Throws Unreadable.
std::string html_to_text(std::string_view html, Budget& budget);

}  // namespace muster::mail
