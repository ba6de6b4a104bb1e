// What a viewer is being asked for, and the sheet to write it on.
#pragma once

#include "game/play/session.hpp"
#include "publish/document/document.hpp"

namespace muster {

/// A side's open questions. The umpire gets his own and a list of who is awaited; the public, nothing.
Blocks open_questions(Session& session, Viewer viewer);

/// The first as a paragraph, and the rest as bullets.
Blocks prompt_blocks(const std::vector<std::string>& lines);

/// An open question's prompt, and how to answer it.
Blocks question_blocks(Session& session, const Request& request);

/// What is held for the side, and a stamped sheet with a sample of each order that it could give now.
Blocks order_sheet(Session& session, SideId side);

/// An example from the rulebook, in quotation marks. Where it names the side that is to read it, it names
/// another.
std::string example_for(Session& session, SideId side, const std::string& example);

/// The open requests of that type that wait for him.
std::vector<const Request*> awaited_from(Session& session, Viewer side, RequestType type);

/// This turn's, or the next one's if nothing more of this one is wanted from the side.
Stamp stamp_for_reply(Session& session, SideId side);

/// The orders on offer now, and then those that the rest of the turn may take.
std::vector<Offer> coming_offers(Session& session, SideId side, bool is_for_next_turn);

}  // namespace muster
