// Taking order sheets. A sheet with an error stores nothing, and none advances the game.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "service/umpire/status.hpp"

namespace muster::service {

struct ReceiptLine {
  enum class Kind : std::uint8_t { understood, ignored, error };
  Kind kind = Kind::understood;
  int number = 0;  ///< from 1; 0 for an error in the sheet as a whole
  std::string written;
  std::string understood;  ///< in the rules' own words
  std::string remark;      ///< the error, a warning, or why it is ignored
};

/// One sheet, and what became of it. Only its side and the umpire are told what it says.
struct Delivery {
  std::string file;
  std::string side;  ///< empty if that could not be told
  bool is_refused = false;
  bool is_taken = false;
  std::vector<ReceiptLine> lines;
  std::vector<std::string> replaced;
};

struct Submitted {
  std::vector<Delivery> deliveries;
  std::optional<Progress> progress;  ///< after an inbox has been taken
};

struct SheetHandling {
  bool adds = false;        ///< to the sheet that is held, instead of replacing it
  bool check_only = false;  ///< and change nothing
};

struct SheetRequest {
  std::string side;
  std::string file;  ///< what the receipt calls it
  std::string bytes;
  SheetHandling handling;
};

/// A reader that is a side can send only its own.
Response<Submitted> submit(Context& context, const Visit& visit, const SheetRequest& request);

struct InboxRequest {
  std::string folder;
  SheetHandling handling;
};

/// Each file belongs to the side or player whose name it starts with, or else to the side in its stamp.
Response<Submitted> submit_inbox(Context& context, const Visit& visit, const InboxRequest& request);

}  // namespace muster::service
