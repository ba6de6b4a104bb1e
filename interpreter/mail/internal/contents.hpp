// What a tree of MIME parts says: the body, and what is attached.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "mail/incoming.hpp"
#include "mail/internal/budget.hpp"
#include "mail/internal/gmime.hpp"

namespace muster::mail {

struct Contents {
  struct Forwarded {
    std::string bytes;
    std::size_t depth = 0;
  };

  std::string body;
  std::vector<Incoming::Attachment> attachments;
  std::vector<std::string> unread;
  std::vector<Forwarded> forwarded;
};

/// `depth` is how many parts and messages are around this one. Throws Unreadable.
Contents read_contents(GMimeObject* root, std::size_t depth, Budget& budget);

}  // namespace muster::mail
