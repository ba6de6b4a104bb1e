// The questions that a side may be asked, so that it can answer them ahead and save an exchange of mail.
#pragma once

#include <set>
#include "game/play/session.hpp"
#include "publish/document/document.hpp"

namespace muster {

/// Each with the answer that now stands. They are all that the phases can ask, so the list tells no secret.
Blocks coming_questions(Session& session, SideId side);

/// Those that a side may be asked. Earlier phases count too, as the next turn may ask before it wants a
/// sheet.
std::set<QuestionId> questions_to_come(const Program& program);

}  // namespace muster
