// GMime, set up once and made safe to hold.
#pragma once

#include <gmime/gmime.h>

#include <string>
#include <string_view>

#include "mail/internal/handles.hpp"

namespace muster::mail {

template <class T>
using Object = Handle<T, g_object_unref>;

/// Comes before any other use of GMime, on any thread.
void start_gmime();

/// Copies and frees a string that GLib allocated. Null is empty.
std::string taken(char* text);

inline std::string_view or_empty(const char* text) { return text ? text : ""; }

Object<GMimeStream> stream_of(std::string_view bytes);
/// What a stream in memory holds, for as long as it is not written to.
std::string_view bytes_of(GMimeStream* memory);

}  // namespace muster::mail
