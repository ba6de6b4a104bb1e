#include <string>
#include <vector>

#include "front/cli/commands.hpp"
#include "support/platform/process.hpp"

int main(int argc, char** argv) {
  muster::platform::prepare_process();
  return muster::run_command_line(std::vector<std::string>(argv + 1, argv + argc));
}
