#include "app/run/merge.h"

#include "app/cli/verb.h"

namespace tsumego::cli {
namespace {

class Merge : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.arguments("FILE", "Journals, as --journal wrote them", paths_);
    flags.option("--out", "PATH", "The joined journal (default: print)", out_path_);
  }

  ExitStatus run(Console& console) override { return merge_journals(paths_, out_path_, console); }

 private:
  std::vector<std::string> paths_;
  std::string out_path_ = "-";
};

}  // namespace

std::unique_ptr<Verb> make_merge() { return std::make_unique<Merge>(); }

}  // namespace tsumego::cli
