// A document as JSON, block for block.
#include <nlohmann/json.hpp>

#include "publish/document/document.hpp"
#include "publish/document/words.hpp"

namespace muster {
namespace {

struct JsonWriter {
  using Object = nlohmann::ordered_json;

  Object operator()(const Heading& heading) const {
    return {{"type", "heading"}, {"level", heading.level}, {"text", heading.text}};
  }
  Object operator()(const Paragraph& paragraph) const {
    Object object = {{"type", "paragraph"}, {"text", after_lead(paragraph.lead, paragraph.text)}};
    if (!paragraph.lead.empty()) object["lead"] = paragraph.lead;
    if (paragraph.aside) object["aside"] = true;
    return object;
  }
  Object operator()(const Bullets& bullets) const { return {{"type", "list"}, {"items", bullets.items}}; }
  Object operator()(const Table& table) const {
    return {{"type", "table"}, {"caption", table.caption}, {"columns", table.columns}, {"rows", table.rows}};
  }
  Object operator()(const Verbatim& verbatim) const {
    return {{"type", "verbatim"}, {"text", verbatim.text}};
  }
  Object operator()(const Picture& picture) const {
    return {{"type", "picture"}, {"caption", picture.caption}, {"svg", picture.svg}};
  }
};

}  // namespace

std::string write_json(const Document& document) {
  using Object = JsonWriter::Object;
  Object blocks = Object::array();
  for (const Block& block : document.blocks) blocks.push_back(std::visit(JsonWriter{}, block));
  const Object whole = {{"title", document.title}, {"subtitle", document.subtitle}, {"blocks", blocks}};
  return whole.dump(2, ' ', true, Object::error_handler_t::replace) + "\n";
}

}  // namespace muster
