// What a viewer is being asked for, and the sheet to write it on.
#pragma once

#include "game/play/session.hpp"
#include "publish/document/document.hpp"

namespace muster {

/// A side's open questions. The umpire gets his own and a list of who is awaited; the public, nothing.
Blocks open_questions(Session& session, Viewer viewer);

/// What is held for the side, a stamped sheet with an example of each order that it could give now, and
/// how all its orders are written. The examples depend only on the turn and on what the side sees.
Blocks order_sheet(Session& session, SideId side);

/// A page for each of these questions, to take to the table: its prompt, and a form for the result.
Document briefing(Session& session, const std::vector<const Request*>& questions);

/// This turn's, or the next one's if nothing more of this one is wanted from the side.
Stamp stamp_for_reply(Session& session, SideId side);

/// The orders on offer now, and then those that later phases of the turn may take.
std::vector<Offer> coming_offers(Session& session, SideId side, bool is_for_next_turn);

}  // namespace muster
