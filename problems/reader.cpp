#include "problems/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <limits>
#include <new>
#include <utility>

#include <set>
#include "problems/encoding.h"
#include "problems/file_reader.h"
#include "problems/read_error.h"
#include "problems/sources.h"
#include "problems/text.h"

namespace tsumego {
namespace {

std::string why_no_problem(std::string_view text) {
  if (trimmed(text).empty()) return "the file is empty";
  if (contains(lowered(text.substr(0, 1000)), "<html")) {
    return "this is a web page, with no SGF or text diagram in it. Did the download fail?";
  }
  if (contains(text.substr(0, 100), {"\0;\0", 3})) {
    return "this looks like UTF-16 without a byte-order mark. Try --encoding UTF-16LE or UTF-16BE";
  }
  return "there is no SGF game tree and no text diagram in the file";
}

std::vector<Problem> collect(ProblemReader& reader) {
  std::vector<Problem> problems;
  while (std::optional<Entry> entry = reader.next()) {
    if (const auto* failure = std::get_if<Failure>(&*entry)) {
      throw ReadError(failure->place.describe(failure->message));
    }
    if (auto* problem = std::get_if<Problem>(&*entry)) problems.push_back(std::move(*problem));
  }
  return problems;
}

}  // namespace

class ProblemReader::State {
 public:
  State(Sources sources, std::vector<std::string> paths, ReadOptions options)
      : sources_(std::move(sources)), paths_(std::move(paths)), options_(std::move(options)) {
    if (options_.only.empty()) options_.only.emplace_back(1, std::numeric_limits<int>::max());
    for (const auto& range : options_.only) last_wanted_ = std::max(last_wanted_, range.second);
  }

  std::optional<Entry> next() {
    while (waiting_.empty() && !ended_ && number_ < last_wanted_) {
      try {
        if (!file_) {
          open_next();
        } else if (!file_->advance()) {
          close_file();
        } else if (count_one()) {
          tell_doubts();
          if (waiting_.empty()) return file_->read(number_);
          waiting_.push_back(file_->read(number_));
        }
      } catch (const std::bad_alloc&) {
        file_.reset();
        fail(name_, "there is not enough memory to read the file");
      } catch (const ReadError& error) {
        fail(name_, error.what());
      }
    }
    if (waiting_.empty()) return std::nullopt;
    Entry entry = std::move(waiting_.front());
    waiting_.pop_front();
    return entry;
  }

  int number() const { return number_; }

 private:
  /// Returns whether the problem is wanted.
  bool count_one() {
    ++number_;
    path_gave_entry_ = true;
    if (options_.shard.owner(number_) != options_.shard.index) return false;
    return std::ranges::any_of(options_.only, [&](const auto& range) {
      return range.first <= number_ && number_ <= range.second;
    });
  }

  void fail(const std::string& file, std::string message) {
    // It is reported whatever is wanted, as the numbers of the problems after it are in doubt.
    count_one();
    waiting_.emplace_back(Failure{{file, 1, number_}, std::move(message), nullptr});
  }

  void note(std::string_view message) {
    waiting_.emplace_back(Notice{Place{name_}.describe(message)});
  }

  void tell_doubts() {
    if (!encoding_doubt_.empty() && told_doubts_.insert(encoding_doubt_).second)
      note(encoding_doubt_);
    if (!file_->omission().empty()) note(file_->omission());
  }

  void finish_paths_before(int argument) {
    for (; path_ < argument; ++path_) {
      if (!path_gave_entry_) fail(paths_[path_], "there is no problem in it");
      path_gave_entry_ = false;
      told_doubts_.clear();
    }
  }

  void open_next() {
    std::optional<Source> source = sources_.next();
    finish_paths_before(source ? source->argument : static_cast<int>(paths_.size()));
    if (!source) {
      ended_ = true;
      const auto first = std::ranges::min(options_.only).first;
      if (first > number_ && !paths_.empty()) {
        fail(paths_.back(),
             fmt::format("--only starts at {}, but the last problem is number {}", first, number_));
      }
      return;
    }
    name_ = std::move(source->name);
    expected_ = source->expected;
    if (source->state == Source::State::unreadable) {
      fail(name_, std::move(source->content));
    } else if (source->state == Source::State::passed_over) {
      note("passed over, as " +
           (source->content.empty() ? "it is not a problem file" : source->content));
    } else {
      Decoded decoded = decode(std::move(source->content), options_.encoding);
      encoding_doubt_ = std::move(decoded.doubt);
      file_.emplace(name_, std::move(decoded.text), options_);
      if (!file_->doubt().empty()) note(file_->doubt());
    }
  }

  void close_file() {
    if (file_->count() == 0 && expected_) fail(name_, why_no_problem(file_->text()));
    if (file_->count() == 0 && !expected_) note("passed over, as it holds no problem");
    file_.reset();
  }

  Sources sources_;
  std::vector<std::string> paths_;
  ReadOptions options_;
  int last_wanted_ = 0;

  int path_ = 0;
  bool path_gave_entry_ = false;
  /// A book of a thousand short files gets each note on their encoding once.
  std::set<std::string> told_doubts_;
  bool ended_ = false;
  int number_ = 0;
  std::deque<Entry> waiting_;

  std::string name_;
  std::string encoding_doubt_;
  bool expected_ = true;
  std::optional<FileReader> file_;
};

ProblemReader::ProblemReader(const std::vector<std::string>& paths, const ReadOptions& options)
    : state_(std::make_unique<State>(Sources(paths, options.encoding), paths, options)) {}

ProblemReader::ProblemReader(std::string name, std::string bytes, const ReadOptions& options) {
  Sources sources(name, std::move(bytes), options.encoding);
  state_ = std::make_unique<State>(std::move(sources), std::vector{std::move(name)}, options);
}

ProblemReader::~ProblemReader() = default;

std::optional<Entry> ProblemReader::next() { return state_->next(); }

int ProblemReader::count() const { return state_->number(); }

int count_problems(const std::vector<std::string>& paths, const ReadOptions& options) {
  ReadOptions skimming;
  skimming.encoding = options.encoding;
  // Problems that are not wanted are counted, but not set up.
  skimming.shard.count = std::numeric_limits<int>::max();
  ProblemReader reader(paths, skimming);
  while (reader.next()) {
  }
  return reader.count();
}

std::vector<Problem> parse_problems(std::string_view bytes, const ReadOptions& options) {
  ProblemReader reader("text", std::string(bytes), options);
  return collect(reader);
}

std::vector<Problem> read_problems(const std::string& path, const ReadOptions& options) {
  ProblemReader reader({path}, options);
  return collect(reader);
}

}  // namespace tsumego
