// The use cases that rewrite a game's past or its rules. None of them loses a step.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/umpire/news.hpp"
#include "service/umpire/status.hpp"

namespace muster::service {

/// A later input that no longer fits, and was left out.
struct LeftOutInput {
  InputRecord input;
  std::string reason;
};

/// What one reader was told that no longer holds, and what holds instead.
struct ChangedReport {
  std::string side;  ///< empty for the public
  News withdrawn;
  News added;
};

struct Revised {
  Progress progress;
  InputRecords removed;
  InputRecords added;
  std::vector<LeftOutInput> left_out_inputs;
  std::vector<ChangedReport> changed;  ///< anyone but the umpire gets only their own
};

struct UndoRequest {
  std::optional<int> to_turn;  ///< to its start, instead of by one command
  bool reroll = false;         ///< the dice fall differently from there on
  bool dry_run = false;
};

Response<Revised> undo(Context& context, const Visit& visit, const UndoRequest& request);

struct RedoRequest {
  bool dry_run = false;
};

Response<Revised> redo(Context& context, const Visit& visit, const RedoRequest& request);

struct CorrectRequest {
  int number = 0;
  std::optional<std::string> text;  ///< with none, the input is struck out
  bool dry_run = false;
};

Response<Revised> correct(Context& context, const Visit& visit, const CorrectRequest& request);

struct AcceptRequest {
  bool dry_run = false;
};

/// Keeps the current turn as it now comes out.
Response<Revised> accept(Context& context, const Visit& visit, const AcceptRequest& request);

/// With a campaign, or with no house rules and no settings, the game's files are read again.
struct AmendRequest {
  std::optional<std::string> campaign;
  std::vector<std::string> house_rules;  ///< each is added, unless the game has that file already
  std::vector<std::string> settings;     ///< "years=5"
  std::vector<std::string> renames;      ///< "OLD=NEW"
  bool now = false;                      ///< from this turn's start, instead of the next turn
  bool dry_run = false;
};

struct Amended {
  Revised revised;
  bool from_this_turn = false;
  std::vector<std::string> changes;  ///< settings, and the names of files
};

Response<Amended> amend(Context& context, const Visit& visit, const AmendRequest& request);

}  // namespace muster::service
