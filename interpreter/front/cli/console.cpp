#include "front/cli/console.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "front/cli/command.hpp"
#include "front/cli/files.hpp"
#include "front/cli/printing/output.hpp"
#include "support/platform/process.hpp"

namespace muster {

Console::Console() : context_{library_folder()} {}

/// The desk opens the game for every line, and need not hear the same thing each time.
void Console::warn(const service::Warnings& warnings) {
  for (const service::Warning& warning : warnings) {
    if (std::find(last_warnings_.begin(), last_warnings_.end(), warning) == last_warnings_.end())
      print_warning(warning.message, warning.hint);
  }
  last_warnings_ = warnings;
}

void Console::note_change(std::string what_and_how_to_see_it) {
  platform::survive_closed_pipes();
  change_ = std::move(what_and_how_to_see_it);
}

void Console::finish_output() {
  if (platform::flush_output()) return;
  has_lost_output_ = true;
  throw CommandError("the output could not be written",
                     change_.empty() ? "Is the disk full?" : std::exchange(change_, {}));
}

int Console::status_of(const std::function<int()>& action) {
  try {
    return action();
  } catch (const UsageError& error) {
    print_error(error.what(), error.hint);
    return exit_usage;
  } catch (const CommandError& error) {
    print_error(error.what(), error.hint);
  } catch (const service::Error& error) {
    warn(error.warnings);
    print_error(error);
  } catch (const platform::FileError& error) {
    print_error(error.what(), error.hint);
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return exit_failure;
}

int Console::reporting_errors(const std::function<int()>& action) {
  change_.clear();
  const int status = status_of(action);
  return status_of([&] {
    finish_output();
    return status;
  });
}

}  // namespace muster
