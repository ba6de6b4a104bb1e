#include "mail/internal/gmime.hpp"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define MUSTER_SEEKS_LEAKS
#endif
#endif
#if defined(MUSTER_SEEKS_LEAKS) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/lsan_interface.h>
using KeptForGood = __lsan::ScopedDisabler;
#else
struct KeptForGood {};
#endif

namespace muster::mail {

void start_gmime() {
  [[maybe_unused]] static const bool started = [] {
    // Bad mail is reported as a fault, so GLib has nothing to tell the user.
    g_log_set_default_handler([](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
    // GMime 3.2 never frees the four entries of its table of types that are replaced below.
    [[maybe_unused]] const KeptForGood kept;
    g_mime_init();
    // An attached message stays as bytes, to be read as any other is: within the limits, and with its own
    // fault.
    for (const char* subtype : {"rfc822", "rfc2822", "news", "global"}) {
      g_mime_object_register_type("message", subtype, GMIME_TYPE_PART);
    }
    return true;
  }();
}

std::string taken(char* text) {
  const Handle<char, g_free> owner(text);
  return std::string(or_empty(text));
}

Object<GMimeStream> stream_of(std::string_view bytes) {
  return Object<GMimeStream>(
      g_mime_stream_mem_new_with_buffer(bytes.empty() ? "" : bytes.data(), bytes.size()));
}

std::string_view bytes_of(GMimeStream* memory) {
  const GByteArray* array = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(memory));
  if (array->len == 0) return "";
  return {reinterpret_cast<const char*>(array->data), array->len};
}

}  // namespace muster::mail
