// The system's functions as SQLite is to have them.
#include <string_view>

#include "support/platform/files.hpp"
#include "support/platform/windows/permissions.hpp"

namespace muster::platform {
namespace {

/// On Windows, SQLite gives a journal the permissions of its folder.
HANDLE WINAPI open_for_sqlite(LPCWSTR name, DWORD access, DWORD sharing, SECURITY_ATTRIBUTES* /*none*/,
                              DWORD creation, DWORD flags, HANDLE model) noexcept {
  constexpr std::wstring_view suffix = L"-journal";
  const std::wstring_view path = name;
  win32::Permissions permissions;
  if (path.ends_with(suffix))
    permissions = win32::Permissions::of(path.substr(0, path.size() - suffix.size()));
  return CreateFileW(name, access, sharing, permissions.attributes(), creation, flags, model);
}

/// A deleted file keeps its name while any program is looking at it. SQLite commits by deleting its journal,
/// and must hold its lock until that has gone, or the next command would take it for one to roll back.
BOOL WINAPI delete_for_sqlite(LPCWSTR name) noexcept {
  if (DeleteFileW(name) == 0) return FALSE;
  constexpr ULONGLONG patience_ms = 10'000;
  const auto lingers = [&] {
    return GetFileAttributesW(name) != INVALID_FILE_ATTRIBUTES || GetLastError() == ERROR_ACCESS_DENIED;
  };
  for (const ULONGLONG end = GetTickCount64() + patience_ms; lingers() && GetTickCount64() < end;) Sleep(1);
  return TRUE;
}

}  // namespace

std::span<const SystemCall> database_system_calls() {
  static const SystemCall calls[] = {{"CreateFileW", reinterpret_cast<void (*)()>(open_for_sqlite)},
                                     {"DeleteFileW", reinterpret_cast<void (*)()>(delete_for_sqlite)}};
  return calls;
}

}  // namespace muster::platform
