#include "tests/cli/shell.h"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

namespace tsumego {

Shell::Shell() : folder_(testing::TempDir() + "tsumego-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("no folder for the test");
  std::filesystem::create_directory(folder_ + "/work");
}

Shell::~Shell() { std::filesystem::remove_all(folder_); }

Ran Shell::run(const std::string& script) const {
  write("../script", "PATH='" TSUMEGO_BINARY_DIR "':$PATH:/usr/games SOURCE='" TSUMEGO_SOURCE_DIR
                     "'\n" +
                         script);
  const std::string line =
      "cd '" + folder_ + "/work' && bash ../script </dev/null >../out 2>../err";
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

void Shell::write(const std::string& name, const std::string& content) const {
  const std::filesystem::path path = folder_ + "/work/" + name;
  std::filesystem::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << content;
}

std::string Shell::read(const std::string& name) const {
  std::ostringstream content;
  content << std::ifstream(folder_ + "/work/" + name, std::ios::binary).rdbuf();
  return content.str();
}

std::vector<std::string> Shell::field(const Ran& ran, const std::string& pointer) {
  const nlohmann::json::json_pointer place(pointer);
  std::vector<std::string> values;
  std::istringstream lines(ran.out);
  for (std::string line; std::getline(lines, line);) {
    const auto object = nlohmann::json::parse(line);
    const nlohmann::json value = object.contains(place) ? object[place] : "-";
    values.push_back(value.is_string() ? value.get<std::string>() : value.dump());
  }
  return values;
}

std::string Shell::straight_three(const std::string& more) {
  return "(;FF[4]PL[B]AB[ab:db][da]AW[ac:ec][eb][ea]" + more + ")\n";
}

}  // namespace tsumego
