// Who may ask for what, and how a bad request is refused.
#include <fmt/core.h>

#include "support/user_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/unit/site/served_game.hpp"

using namespace muster;
using namespace muster::tests;

TEST_CASE_METHOD(ServedGame, "every route is documented, needs a right token, and keeps to its roles") {
  const std::string manual = read_user_file(MUSTER_SOURCE_DIR "/docs/api.md");
  const std::string before = bytes_in(umpire.game) + bytes_in(umpire.game + ".private");
  tokens["nearly"] = tokens["umpire"].substr(1);
  for (const web::Route& route : web::routes()) {
    const std::string request =
        fmt::format("{} {}", route.method, route.path.substr(std::string("/api/").size()));
    INFO(request);
    CHECK_THAT(manual, ContainsSubstring(fmt::format("`{} {}", route.method, route.path)));
    for (const char* stranger : {"nobody", "nearly"}) CHECK(send(stranger, request).status == 404);
    for (const auto& [who, role] : {std::pair("Red", site::Role::player),
                                    {"umpire", site::Role::umpire},
                                    {"public", site::Role::onlooker}}) {
      const bool is_allowed = std::ranges::count(route.roles, role) > 0;
      if (route.method == "GET" || !is_allowed) CHECK((send(who, request).status != 403) == is_allowed);
    }
  }
  CHECK(bytes_in(umpire.game) + bytes_in(umpire.game + ".private") == before);
}

TEST_CASE_METHOD(ServedGame, "only the server's own names are answered") {
  const auto status_for = [&](const char* host) {
    return router->respond({"GET", "/", {}, {{"host", host}}}).status;
  };
  for (const char* host :
       {"club.example.org", "CLUB.example.org:443", "localhost:8470", "127.0.0.1:1", "[::1]:8470"})
    CHECK(status_for(host) == 200);
  for (const char* host : {"", "example.org", "localhost.example.org", "club.example.org:1@example.org",
                           "192.0.2.7", "[::1", "localhost,example.org"})
    CHECK(status_for(host) == 421);
  router.emplace(*site, "club.example.org", true);
  CHECK(status_for("192.0.2.7:8470") == 200);
  CHECK(status_for("192.0.2.7.example.org") == 421);
}

TEST_CASE_METHOD(ServedGame, "a malformed request is refused in plain words") {
  for (const std::string& body :
       {std::string("["), std::string("[]"), std::string(R"({"text": 3})"), std::string(5000, '['),
        std::string("{\"text\": \"\xff\"}"), std::string(R"({"text": "pass", "revision": 1e99})")}) {
    const http::Response response = send("Red", "PUT sheet", body);
    CHECK(response.status == 400);
    CHECK_THAT(response.body, !ContainsSubstring("json.exception"));
  }
  CHECK(save("Red", "pass" + std::string(50'000, ' '))["status"] == 422);
  CHECK(send("Red", "DELETE sheet").status == 405);
  CHECK(send("Red", "GET report?turn=2").status == 400);
}

TEST_CASE_METHOD(ServedGame, "a flood of wrong tokens loses its connections, and holds up nobody else") {
  const std::pair<std::string, std::string> closing("Connection", "close");
  int closed = 0;
  for (int tries = 0; tries < 300; ++tries)
    closed += static_cast<int>(std::ranges::count(send("nobody", "GET view").headers, closing));
  // The count begins again if a new minute does.
  CHECK((closed >= 60 && closed <= 180));
  CHECK(send("Red", "GET view").status == 200);
}

TEST_CASE_METHOD(ServedGame, "trouble with the file names no path, and passes with it") {
  std::filesystem::rename(umpire.game, folder / "away");
  const http::Response response = send("Red", "GET view");
  CHECK(response.status == 503);
  CHECK_THAT(response.body, !ContainsSubstring(folder / ""));
  std::filesystem::rename(folder / "away", umpire.game);
  CHECK(send("Red", "GET view").status == 200);
}
