find_package(Iconv REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)

tsumego_library(problems
  archive.cpp
  charsets.cpp
  diagram_finder.cpp
  diagram_parser.cpp
  diagram_writer.cpp
  encoding.cpp
  file_reader.cpp
  foreign/hero_lines.cpp
  foreign/puzzle_json.cpp
  foreign/server_games.cpp
  foreign/transpositions.cpp
  game_record.cpp
  goal.cpp
  label_census.cpp
  labels.cpp
  pages.cpp
  point_names.cpp
  position.cpp
  problem.cpp
  reader.cpp
  sgf_cleaner.cpp
  sgf_games.cpp
  sgf_parser.cpp
  sgf_tree.cpp
  sgf_writer.cpp
  sources.cpp
  text.cpp
  tree_problems.cpp
  turning.cpp
)
target_link_libraries(tsumego_problems
  PUBLIC tsumego::board
  PRIVATE fmt::fmt Iconv::Iconv ICU::uc LibArchive::LibArchive ZLIB::ZLIB ${UCHARDET_LIBRARY}
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
