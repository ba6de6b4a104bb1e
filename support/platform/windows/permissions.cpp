#include "support/platform/windows/permissions.hpp"

#include <sddl.h>

#include <array>
#include <stdexcept>

#include "support/platform/native.hpp"

namespace muster::platform {
namespace {

void require_permissions(BOOL has_worked) {
  if (has_worked == 0) throw FileError("cannot make a private file: " + native::last_failure(), "");
}

std::wstring own_user() {
  HANDLE token = nullptr;
  require_permissions(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token));
  const win32::OwnedHandle owned(token);
  struct {
    TOKEN_USER user;
    std::array<std::byte, SECURITY_MAX_SID_SIZE> room;
  } found{};
  DWORD size = 0;
  wchar_t* name = nullptr;
  require_permissions(GetTokenInformation(token, TokenUser, &found, sizeof found, &size));
  require_permissions(ConvertSidToStringSidW(found.user.User.Sid, &name));
  std::wstring copy = name;
  LocalFree(name);
  return copy;
}

}  // namespace

win32::Permissions win32::Permissions::for_owner() {
  const std::wstring written = L"D:P(A;OICI;FA;;;" + own_user() + L")(A;OICI;FA;;;BA)(A;OICI;FA;;;SY)";
  void* descriptor = nullptr;
  ULONG size = 0;
  require_permissions(ConvertStringSecurityDescriptorToSecurityDescriptorW(written.c_str(), SDDL_REVISION_1,
                                                                           &descriptor, &size));
  Permissions permissions;
  permissions.descriptor_.assign(static_cast<std::byte*>(descriptor),
                                 static_cast<std::byte*>(descriptor) + size);
  LocalFree(descriptor);
  return permissions;
}

win32::Permissions win32::Permissions::of(const Path& model) {
  DWORD size = 0;
  GetFileSecurityW(model.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  Permissions permissions;
  permissions.descriptor_.resize(size);
  if (GetFileSecurityW(model.c_str(), DACL_SECURITY_INFORMATION, permissions.descriptor_.data(), size,
                       &size) == 0)
    return {};
  return permissions;
}

SECURITY_ATTRIBUTES* win32::Permissions::attributes() {
  attributes_ = {.nLength = sizeof attributes_,
                 .lpSecurityDescriptor = descriptor_.empty() ? nullptr : descriptor_.data()};
  return &attributes_;
}

}  // namespace muster::platform
