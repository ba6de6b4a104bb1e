#include "mail/internal/html.hpp"

#include <libxml/HTMLparser.h>
#include <libxml/parser.h>

#include <exception>
#include <new>

#include "mail/internal/charset.hpp"
#include "mail/internal/handles.hpp"
#include "mail/internal/html_layout.hpp"
#include "mail/internal/html_source.hpp"
#include "mail/limits.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

std::string_view xml_text(const xmlChar* text) { return text ? reinterpret_cast<const char*>(text) : ""; }

/// Browsers take the references &#128; to &#159; for Windows-1252.
std::string with_windows_references(std::string_view text) {
  std::u32string codes = to_code_points(text);
  static const std::u32string meant = [] {
    std::string bytes;
    for (int byte = 0x80; byte < 0xA0; ++byte) bytes += static_cast<char>(byte);
    return to_code_points(convert_to_utf8(bytes));
  }();
  for (char32_t& code : codes) {
    if (code >= 0x80 && code < 0xA0) code = meant[code - 0x80];
  }
  return to_utf8(codes);
}

/// libxml2 builds no tree and loads nothing here. It only asks for input and tells what it finds.
struct HtmlReading {
  std::string_view unread;
  Budget& budget;
  htmlParserCtxt* parser;
  HtmlLayout layout;
  std::exception_ptr failure;

  /// An exception must not pass through C. After one, the parser is given no more input.
  template <class Step>
  static void guarded(void* self, Step step) noexcept {
    auto& reading = *static_cast<HtmlReading*>(self);
    try {
      if (!reading.failure) step(reading);
    } catch (...) {
      reading.failure = std::current_exception();
    }
  }

  static int on_read(void* self, char* buffer, int room) {
    std::size_t count = 0;
    guarded(self, [&](HtmlReading& reading) {
      // Each attribute of a tag is compared with all before it, before anything is told of the tag.
      if (xmlDictSize(reading.parser->dict) > static_cast<int>(max_html_names)) {
        throw Unreadable("its HTML has too many kinds of tag and attribute; ask for it again as plain text");
      }
      count = reading.unread.copy(buffer, room);
      reading.unread.remove_prefix(count);
    });
    return static_cast<int>(count);
  }

  static void on_open(void* self, const xmlChar* name, const xmlChar** attributes) {
    guarded(self, [&](HtmlReading& reading) {
      Tag tag{.name = xml_text(name)};
      std::size_t count = 0;
      for (; attributes && *attributes; attributes += 2, ++count) {
        const std::string_view attribute = xml_text(attributes[0]);
        if (attribute == "id") tag.id = xml_text(attributes[1]);
        if (attribute == "class") tag.classes = xml_text(attributes[1]);
        if (attribute == "style") tag.style = xml_text(attributes[1]);
        if (attribute == "hidden") tag.is_hidden = true;
      }
      reading.budget.spend_pieces(1 + count * count / 128);
      reading.layout.open(tag);
    });
  }

  static void on_close(void* self, const xmlChar*) {
    guarded(self, [](HtmlReading& reading) { reading.layout.close(); });
  }

  static void on_text(void* self, const xmlChar* text, int size) {
    guarded(self, [&](HtmlReading& reading) {
      reading.layout.write({reinterpret_cast<const char*>(text), static_cast<std::size_t>(size)});
    });
  }

  /// The parser mends a mistake and goes on, but that takes time.
  static void on_mistake(void* self, const char*, ...) {
    guarded(self, [](HtmlReading& reading) { reading.budget.spend_pieces(2); });
  }
};

}  // namespace

std::string html_to_text(std::string_view html, Budget& budget) {
  [[maybe_unused]] static const bool started = (xmlInitParser(), true);
  const std::string source = html_for_libxml(html);
  // Each letter beyond ASCII has become a reference.
  if (source.size() > html.size()) budget.spend_pieces((source.size() - html.size()) / 12);
  HtmlReading reading{source, budget, nullptr, HtmlLayout(budget), {}};
  htmlSAXHandler handler{};
  handler.startElement = HtmlReading::on_open;
  handler.endElement = HtmlReading::on_close;
  handler.characters = handler.ignorableWhitespace = HtmlReading::on_text;
  handler.error = handler.warning = HtmlReading::on_mistake;
  const Handle<htmlParserCtxt, htmlFreeParserCtxt> parser(xmlCreateIOParserCtxt(
      &handler, &reading, HtmlReading::on_read, nullptr, &reading, XML_CHAR_ENCODING_NONE));
  if (!parser) throw std::bad_alloc();
  reading.parser = parser.get();
  htmlCtxtUseOptions(parser.get(), HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC);
  htmlParseDocument(parser.get());
  if (reading.failure) std::rethrow_exception(reading.failure);
  if (!reading.unread.empty())
    throw Unreadable("its HTML cannot be read to the end; ask for it again as plain text");
  const std::string text = with_windows_references(reading.layout.finish());
  // References may have spelt letters and their accents apart.
  return text_in_charset(text, "", "its text");
}

}  // namespace muster::mail
