// Takes parcels into a game, each at most once, and puts their receipts in the outbox.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "service/internal/post/senders.hpp"
#include "service/internal/transaction.hpp"
#include "service/umpire/submit.hpp"

namespace muster::service {

class Inbox {
 public:
  /// `named` is the side or player whose sheets the umpire says these are.
  Inbox(Transaction& transaction, SheetHandling handling, std::optional<std::string> named);

  void take(const Parcel& parcel);
  /// Stores all that was taken.
  Submitted finish();

 private:
  struct Item;

  [[nodiscard]] bool is_read_already(const std::string& digest);
  void take_message(const Parcel& parcel);
  void take_chat(const Parcel& parcel, const std::vector<ChatMessage>& messages);
  void turn_away(const Parcel& parcel, const std::string& digest, const std::string& why);
  void deliver(const Item& item);
  Receipt read(const Item& item, Delivery& delivery);
  void add_receipt(const Item& item, const Delivery& delivery, const Filing& filing);

  Transaction& transaction_;
  Session& session_;
  Logbook logbook_;
  AddressBook book_;
  SheetHandling handling_;
  std::optional<std::string> named_;
  std::set<std::string> read_now_;  ///< digests
  std::vector<OutboxMessage> receipts_;
  Submitted submitted_;
  bool has_changed_ = false;
};

}  // namespace muster::service
