// A report cut down to one message in a chat.
#pragma once

#include <span>

#include "publish/report/report.hpp"

namespace muster {

/// Headlines, decisions and standings, and then as much other news as `write_chat` has room for.
Document chat_digest(Session& session, std::span<const Step> steps, const ReportOptions& options);

}  // namespace muster
