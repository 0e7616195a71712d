#include "board/rules.h"

#include <array>
#include <string>

namespace tsumego {
namespace {

constexpr Rules japanese{};
constexpr Rules chinese{KoRule::positional, false, Counting::area, Compensation::each_stone};
constexpr Rules aga{KoRule::situational, false, Counting::aga, Compensation::each_stone_but_one};
constexpr Rules new_zealand{KoRule::situational, true, Counting::area, Compensation::none};
// Situational superko stands in for Ing's own ko rule.
constexpr Rules ing{KoRule::situational, true, Counting::area, Compensation::each_stone, 0, true};
constexpr Rules tromp_taylor{KoRule::positional, true, Counting::area, Compensation::none};

struct Named {
  std::string_view name;
  Rules rules;
};

constexpr Named known[] = {
    {"japanese", japanese},
    {"japan", japanese},
    {"jp", japanese},
    {"jpn", japanese},
    {"日本", japanese},
    {"korean", japanese},
    {"korea", japanese},
    {"kr", japanese},
    {"territory", japanese},
    {"chinese", chinese},
    {"china", chinese},
    {"cn", chinese},
    {"中国", chinese},
    {"area", chinese},
    {"aga", aga},
    {"american", aga},
    {"bga", aga},
    {"british", aga},
    {"french", aga},
    {"nz", new_zealand},
    {"newzealand", new_zealand},
    {"ing", ing},
    {"goe", ing},
    {"tromptaylor", tromp_taylor},
    {"tt", tromp_taylor},
    {"chineseogs", chinese},
    {"chinesekgs", chinese},
    {"中國", chinese},
    {"한국", japanese},
    {"일본", japanese},
    {"중국", chinese},
    {"ings", ing},
    {"ingsst", ing},
    {"ingssst", ing},
    {"sst", ing},
    {"inggoe", ing},
    {"ingchangki", ing},
    {"应氏", ing},
    {"應氏", ing},
    {"응씨", ing},
};

/// Small letters, and whatever is not ASCII.
std::string letters_of(std::string_view name, bool with_digits) {
  std::string letters;
  for (const char c : name) {
    if (c >= 'A' && c <= 'Z') letters += static_cast<char>(c - 'A' + 'a');
    if (with_digits && c >= '0' && c <= '9') letters += c;
    if ((c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80) letters += c;
  }
  return letters;
}

/// As in "koPOSITIONALscoreAREAtaxNONEsui1whbN-1", or the same in JSON.
std::optional<Rules> listed_rules(const std::string& list) {
  const auto says = [&](std::string_view short_form, std::string_view long_form = "?") {
    return list.find(short_form) != std::string::npos || list.find(long_form) != std::string::npos;
  };
  const bool by_area = says("scorearea", "scoringarea");
  if (!by_area && !says("scoreterritory", "scoringterritory")) return std::nullopt;
  if (says("taxall", by_area ? "taxseki" : "taxnone") || says("button1", "buttontrue"))
    return std::nullopt;
  return Rules{says("kopositional")    ? KoRule::positional
               : says("kosituational") ? KoRule::situational
                                       : KoRule::simple,
               says("sui1", "suicidetrue"), by_area ? Counting::area : Counting::territory,
               says("whbn1", "bonusn1") ? Compensation::each_stone_but_one
               : says("whbn", "bonusn") ? Compensation::each_stone
                                        : Compensation::none};
}

}  // namespace

int Rules::compensation_for(int handicap) const {
  if (handicap < 2 || compensation == Compensation::none) return 0;
  return compensation == Compensation::each_stone ? handicap : handicap - 1;
}

std::optional<Rules> find_rules(std::string_view name) {
  // SmartGo puts the way of counting in brackets, as in "AGA (Territory)".
  if (const std::size_t bracket = name.find('('); bracket != std::string_view::npos) {
    std::optional<Rules> rules = find_rules(name.substr(0, bracket));
    const std::string way = letters_of(name.substr(bracket), false);
    if (rules && (way == "area" || way == "territory")) {
      // AGA's pass stones make a count by territory come to the same as one by area.
      if (rules != find_rules("aga"))
        rules->counting = way == "area" ? Counting::area : Counting::territory;
      return rules;
    }
  }
  std::string key = letters_of(name, false);
  for (const std::string_view ending : {"rules", "rule", "规则", "規則", "ルール"}) {
    if (key.ends_with(ending)) key.resize(key.size() - ending.size());
  }
  for (const Named& named : known) {
    if (named.name == key) return named.rules;
  }
  return listed_rules(letters_of(name, true));
}

std::string name_of(Rules rules) {
  rules.komi = 0;
  for (const char* name : {"Japanese", "Chinese", "AGA", "NZ", "GOE", "Tromp-Taylor"}) {
    if (find_rules(name) == rules) return name;
  }
  constexpr std::array kos{"SIMPLE", "POSITIONAL", "SITUATIONAL"};
  constexpr std::array bonuses{"0", "N", "N-1"};
  return std::string("ko") + kos[static_cast<int>(rules.ko)] +
         (rules.counting == Counting::territory ? "scoreTERRITORYtaxSEKI" : "scoreAREAtaxNONE") +
         (rules.suicide ? "sui1whb" : "sui0whb") + bonuses[static_cast<int>(rules.compensation)];
}

}  // namespace tsumego
