// A game's record: its inputs, its payments, and the whole of it as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "publish/document/document.hpp"
#include "service/context.hpp"
#include "service/response.hpp"
#include "service/umpire/news.hpp"
#include "service/visit.hpp"

namespace muster::service {

struct RecordRequest {
  std::optional<int> since;  ///< the first turn
};

struct History {
  InputRecords inputs;
};

Response<History> history(Context& context, const Visit& visit, const RecordRequest& request);

struct LedgerEntry {
  int turn = 0;
  std::string phase;
  std::string holder;
  std::string resource;
  std::int64_t amount = 0;  ///< negative when paid out
  std::int64_t balance = 0;
  std::string reason;
  std::string other;  ///< who paid or was paid, if anyone
  std::string rule;
};

struct Ledger {
  std::vector<LedgerEntry> payments;
  Table table;  ///< the same, for people and spreadsheets
};

Response<Ledger> ledger(Context& context, const Visit& visit, const RecordRequest& request);

struct TranscriptRequest {
  bool with_news = false;
};

struct Transcript {
  std::string text;
  News news;
};

Response<Transcript> transcript(Context& context, const Visit& visit, const TranscriptRequest& request);

}  // namespace muster::service
