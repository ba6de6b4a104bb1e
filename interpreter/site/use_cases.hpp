// All that can be asked of a Site. docs/api.md has their arguments and results. Whoever calls them decides
// which roles may: the comments here say which each is made for.
#pragma once

#include "site/site.hpp"

namespace muster::site {

// For anyone.
std::string view(Served& served, const Call& call);
std::string report(Served& served, const Call& call);
std::string rules(Served& served, const Call& call);
std::string picture(Served& served, const Call& call);

// For players and the umpire.
std::string choices(Served& served, const Call& call);
std::string answer(Served& served, const Call& call);

// For players.
std::string orders(Served& served, const Call& call);
std::string save_sheet(Served& served, const Call& call);
std::string file_result(Served& served, const Call& call);
std::string letters(Served& served, const Call& call);
std::string send_letter(Served& served, const Call& call);

// For the umpire.
std::string umpires_question(Served& served, const Call& call);
std::string accept_result(Served& served, const Call& call);
std::string advance(Served& served, const Call& call);
std::string undo(Served& served, const Call& call);
std::string redo(Served& served, const Call& call);
std::string set_deadline(Served& served, const Call& call);
std::string set_schedule(Served& served, const Call& call);
std::string links(Served& served, const Call& call);
std::string set_contact(Served& served, const Call& call);
std::string test_notice(Served& served, const Call& call);

}  // namespace muster::site
