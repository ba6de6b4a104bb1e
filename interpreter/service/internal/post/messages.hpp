// The mail that players are sent. Each message is made as its side, and so holds nothing hidden from it.
#pragma once

#include <optional>
#include <string_view>

#include "game/store/game.hpp"
#include "game/store/private_file.hpp"
#include "service/umpire/submit.hpp"

namespace muster::service {

OutboxMessage receipt_message(Session& session, const Person& to, const Delivery& delivery);

/// Nothing if he has been told all that there is. It marks in the game how far he has been told.
std::optional<OutboxMessage> report_message(Game& game, const Person& to);

/// Nothing if he is not awaited.
std::optional<OutboxMessage> reminder_message(Game& game, const Person& to);

/// The same for every attempt to send it, so that a mail program can tell a repeat.
std::string message_id_of(const OutboxMessage& message);
bool is_own_message(std::string_view message_id);

}  // namespace muster::service
