#include <csignal>
#include <string>
#include <vector>

#include "front/cli/commands.hpp"

int main(int argc, char** argv) {
  (void)std::signal(SIGXFSZ, SIG_IGN);  // a quota is then an error to report, as a full disk is
  return muster::run_command_line(std::vector<std::string>(argv + 1, argv + argc));
}
