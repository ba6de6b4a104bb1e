// Pages to take to the table.
#pragma once

#include <optional>
#include <vector>

#include "game/play/session.hpp"
#include "publish/document/document.hpp"

namespace muster {

/// A page for each of these questions, for whoever is asked: all of its prompt, its rosters, and a form for
/// the answer.
Document briefing(Session& session, const std::vector<const Request*>& questions);

/// A page for each battle that the reader is briefed for, with its rosters and a slip for the result; and one
/// for each of his own open questions. Nothing if there are none.
std::optional<Document> sides_briefing(Session& session, Viewer reader);

/// A page for each of these battles that all of its players may read, since it has only what each is told.
/// Nothing if none of the requests is a battle.
std::optional<Document> shared_briefing(Session& session, const std::vector<const Request*>& requests);

}  // namespace muster
