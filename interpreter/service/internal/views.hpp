// From a game to the plain data of a response. Each function leaves out what its viewer may not know.
#pragma once

#include <span>

#include "game/play/session.hpp"
#include "service/internal/transaction.hpp"
#include "service/umpire/news.hpp"
#include "service/umpire/status.hpp"

namespace muster::service {

Progress progress_of(Transaction& transaction);

News news_of(Session& session, std::span<const Step> steps, Viewer viewer, Detail detail);

InputRecord record_of(const Step& step, Viewer viewer);
InputRecords records_of(std::span<const Step> steps, Viewer viewer);

}  // namespace muster::service
