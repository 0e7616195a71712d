#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

#include "app/cli/verb.h"
#include "app/report/json_report.h"
#include "app/report/proof_report.h"
#include "problems/text.h"
#include "proof/checker.h"
#include "proof/format.h"

namespace tsumego::cli {
namespace {

class Check : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.arguments("FILE", "Proofs from `solve --proof`, or - for standard input", paths_);
    flags.flag("--json", "Print one JSON object a proof", json_);
  }

  ExitStatus run(Console& console) override {
    for (const std::string& path : paths_) {
      std::ifstream file;
      if (path != "-") file.open(path, std::ios::binary);
      if (path != "-" && !file) {
        fail(path, std::generic_category().message(errno), console);
        continue;
      }
      try {
        check_file(path, path == "-" ? std::cin : file, console);
      } catch (const proof::WrongFormat& error) {
        fail(path, error.what(), console);
      }
    }
    if (!json_ && confirmed_ + refused_ + unproved_ > 1) {
      console.print(fmt::format("\n{} confirmed, {} refused, {} without a proof.\n", confirmed_,
                                refused_, unproved_));
    }
    return status_;
  }

 private:
  void check_file(const std::string& path, std::istream& input, Console& console) {
    proof::RecordReader reader(input);
    for (int index = 1;; ++index) {
      const std::size_t first_line = reader.line() + 1;
      std::optional<proof::Record> record;
      try {
        record = reader.next();
      } catch (const proof::Refusal& refusal) {
        return report({path, index, nullptr, refusal.what()}, reader.line(), console);
      }
      if (!record) return;
      CheckedRecord checked{path, index, &*record, {}};
      try {
        if (const auto* proof = std::get_if<proof::Certificate>(&*record)) proof::check(*proof);
      } catch (const proof::Refusal& refusal) {
        checked.refusal = refusal.what();
      }
      report(checked, first_line, console);
    }
  }

  void report(const CheckedRecord& checked, std::size_t line, Console& console) {
    const bool follows = confirmed_ + refused_ + unproved_ > 0 && checked.record != nullptr;
    console.print(json_ ? check_json_line(checked) : (follows ? "\n" : "") + check_report(checked));
    if (!checked.refusal.empty()) {
      ++refused_;
      status_ = status_ | ExitStatus::fault;
      console.warn(fmt::format("{}:{}: proof {} is refused: {}", printable(checked.file), line,
                               checked.index, checked.refusal));
    } else if (std::holds_alternative<proof::Gap>(*checked.record)) {
      ++unproved_;
      status_ = status_ | ExitStatus::unknown;
    } else {
      ++confirmed_;
    }
  }

  void fail(const std::string& path, const std::string& message, Console& console) {
    status_ = status_ | ExitStatus::bad_input;
    if (json_) console.print(json_line(Failure{{path}, message, nullptr}));
    console.warn(fmt::format("{}: {}", printable(path), message));
  }

  std::vector<std::string> paths_;
  bool json_ = false;

  ExitStatus status_ = ExitStatus::ok;
  int confirmed_ = 0;
  int refused_ = 0;
  int unproved_ = 0;
};

}  // namespace

std::unique_ptr<Verb> make_check() { return std::make_unique<Check>(); }

}  // namespace tsumego::cli
