#include "service/internal/wording.hpp"

#include <new>

#include "service/internal/source_finder.hpp"
#include "support/platform/files.hpp"

namespace muster::service {

Error worded_for(Viewer viewer, const GameError& error, const SourceFinder* finder) {
  const std::string message = error.message_for(viewer);
  const bool is_withheld = message != error.what();
  std::vector<Diagnostic> diagnostics = is_withheld ? std::vector<Diagnostic>() : error.diagnostics();
  if (is_withheld && error.open_place().file != 0)
    diagnostics.push_back({.message = message, .labels = {{error.open_place(), ""}}});
  Error worded(message, {}, error.kind());
  if (!diagnostics.empty()) {
    Problems problems{std::move(diagnostics), std::make_shared<const Sources>(error.sources())};
    worded = {error.kind(), finder == nullptr ? std::move(problems) : finder->on_disk(std::move(problems))};
  }
  worded.is_withheld = is_withheld;
  return worded;
}

Error current_error_for(Viewer viewer, const SourceFinder* finder) {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const GameError& error) {
    return worded_for(viewer, error, finder);
  } catch (const platform::FileError& error) {
    Error worded = worded_for(viewer, GameError(Error::Kind::file, error.what()), finder);
    if (!worded.is_withheld) worded.hint = error.hint;
    return worded;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return worded_for(viewer, GameError(Error::Kind::refused, error.what()), finder);
  }
}

}  // namespace muster::service
