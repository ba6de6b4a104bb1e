#include "mail/internal/contents.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "mail/internal/html.hpp"
#include "mail/internal/part.hpp"
#include "mail/limits.hpp"

namespace muster::mail {
namespace {

std::vector<GMimeObject*> parts_in(GMimeObject* multipart) {
  std::vector<GMimeObject*> parts;
  for (int i = 0; i < g_mime_multipart_get_count(GMIME_MULTIPART(multipart)); ++i) {
    parts.push_back(g_mime_multipart_get_part(GMIME_MULTIPART(multipart), i));
  }
  return parts;
}

bool holds_role(GMimeObject* part, Role role) {
  if (!GMIME_IS_MULTIPART(part)) return role_of(part) == role;
  const auto parts = parts_in(part);
  return std::any_of(parts.begin(), parts.end(), [&](GMimeObject* inner) { return holds_role(inner, role); });
}

/// Ends with one line end, or is empty. How many blank lines follow a message depends on how it was saved.
std::string tidily_ended(std::string text) {
  constexpr std::string_view no_break_space = "\u00A0";
  std::string_view seen = text;
  while (seen.ends_with(' ') || seen.ends_with('\t') || seen.ends_with('\n') ||
         seen.ends_with(no_break_space)) {
    seen.remove_suffix(seen.ends_with(no_break_space) ? no_break_space.size() : 1);
  }
  if (seen.empty()) return "";
  text.resize(std::min(text.find('\n', seen.size()), text.size()));
  return text + '\n';
}

std::string body_in(GMimeObject* part, Budget& budget) {
  if (!GMIME_IS_MULTIPART(part)) {
    const Role role = role_of(part);
    if (role != Role::plain_body && role != Role::html_body) return "";
    std::string text = text_of(part, "its text", budget);
    return tidily_ended(role == Role::html_body ? html_to_text(text, budget) : std::move(text));
  }
  auto parts = parts_in(part);
  const bool is_choice = type_of(part) == "multipart/alternative";
  if (is_choice) {
    std::stable_partition(parts.begin(), parts.end(),
                          [](GMimeObject* inner) { return !holds_role(inner, Role::html_body); });
  }
  std::string body;
  for (GMimeObject* inner : parts) {
    body += body_in(inner, budget);
    if (is_choice && !body.empty()) break;
  }
  return body;
}

/// Looks in every alternative, as Apple Mail puts attachments in the HTML one alone.
struct AttachmentFinder {
  Contents& contents;
  Budget& budget;
  std::vector<std::string> other_forms;  ///< alternatives that cannot be read, such as text/enriched

  void visit(GMimeObject* part, std::string_view parent_type, std::size_t depth) {
    if (depth > max_nesting) throw_too_deep();
    budget.spend_part();
    if (!GMIME_IS_MULTIPART(part)) return visit_leaf(part, parent_type, depth);
    const std::string type = type_of(part);
    if (type == "multipart/encrypted") throw_encrypted();
    const auto parts = parts_in(part);
    if (parts.empty()) throw Unreadable("its parts are missing; save it again, or ask for it again");
    for (GMimeObject* inner : parts) visit(inner, type, depth + 1);
  }

  void visit_leaf(GMimeObject* part, std::string_view parent_type, std::size_t depth) {
    const std::string file_name = file_name_of(part);
    const std::string name = file_name.empty() ? type_of(part) : file_name;
    switch (role_of(part)) {
      case Role::plain_body:
      case Role::html_body:
      case Role::signature: return;
      case Role::text_file:
        contents.attachments.push_back({name, text_of(part, "its attachment " + name, budget)});
        return;
      case Role::message:
        contents.forwarded.push_back({content_of(part, "the message attached to it"), depth + 1});
        return;
      case Role::image:
        if (parent_type == "multipart/related" || !is_marked_attachment(part)) return;
        break;
      case Role::winmail:
      case Role::other: break;
    }
    const bool is_other_form = parent_type == "multipart/alternative" && file_name.empty();
    (is_other_form ? other_forms : contents.unread).push_back(name);
  }
};

}  // namespace

Contents read_contents(GMimeObject* root, std::size_t depth, Budget& budget) {
  Contents contents;
  AttachmentFinder finder{contents, budget, {}};
  finder.visit(root, "", depth);
  contents.body = body_in(root, budget);
  if (('\n' + contents.body).find("\n-----BEGIN PGP MESSAGE-----") != std::string::npos) throw_encrypted();
  if (!contents.body.empty()) return contents;

  if (contents.attachments.empty() && holds_role(root, Role::winmail)) {
    throw Unreadable(
        "its text is inside winmail.dat, which is Outlook's own format; ask for it again as plain text");
  }
  contents.unread.insert(contents.unread.end(), finder.other_forms.begin(), finder.other_forms.end());
  return contents;
}

}  // namespace muster::mail
