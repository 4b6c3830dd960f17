#include "app/book/cures.h"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "app/book/edition.h"
#include "app/book/print_run.h"
#include "app/book/read_spec.h"

namespace gridpress::app {
namespace {

config::Node with_remedy(config::Node flags, const Remedy& remedy) {
  static const auto origin = std::make_shared<const InputFile>(InputFile::in_memory("", ""));
  for (const auto& [key, value] : remedy) {
    std::erase_if(flags.children,
                  [&name = key](const config::Node& flag) { return config::plain_key(flag.key) == name; });
    flags.children.push_back({config::Node::Type::Scalar, {.key = key}, origin, key, value});
  }
  return flags;
}

class RemedyProver {
 public:
  RemedyProver(const std::vector<Diagnostic>& original, const config::Node& flags, const Trial& trial)
      : original_(original), flags_(flags), trial_(trial) {}

  /// Those that work with the fewest changes.
  std::vector<Remedy> proven(const std::vector<Remedy>& remedies) {
    std::vector<Remedy> best;
    for (const Remedy& remedy : remedies) {
      if (best.size() == (best.empty() || best.front().size() == 1 ? kMostRemediesShown : 1)) break;
      const std::optional<Remedy> whole = completed(remedy);
      if (whole && (best.empty() || whole->size() == 1) && std::ranges::count(best, *whole) == 0)
        best.push_back(*whole);
    }
    return best;
  }

 private:
  /// Follows each new error's own first remedy.
  std::optional<Remedy> completed(Remedy remedy) {
    constexpr int kMostSteps = 8;
    constexpr std::size_t kMostTrials = 60;
    for (int step = 0; step < kMostSteps && errors_.size() < kMostTrials; ++step) {
      Remedy next = remedy;
      bool is_cured = true;
      for (const Diagnostic& error : errors_after(remedy)) {
        // The user has heard of that one, and of its own cure.
        if (error.remedies.empty() && std::ranges::count(original_, error.cause, &Diagnostic::cause) > 0)
          continue;
        if (error.remedies.empty()) return std::nullopt;
        for (const auto& [key, value] : error.remedies.front()) next[key] = value;
        is_cured = false;
      }
      if (is_cured) return remedy;
      remedy = std::move(next);
    }
    return std::nullopt;
  }

  const std::vector<Diagnostic>& errors_after(const Remedy& remedy) {
    if (errors_.contains(remedy)) return errors_.at(remedy);
    Diagnostics found;
    try {
      trial_(with_remedy(flags_, remedy), found);
    } catch (const Error& error) {
      found.add(error);
    }
    std::vector<Diagnostic>& errors = errors_[remedy] = found.all();
    std::erase_if(errors, [](const Diagnostic& each) { return each.severity != Severity::Error; });
    return errors;
  }

  const std::vector<Diagnostic>& original_;
  const config::Node& flags_;
  const Trial& trial_;
  std::map<Remedy, std::vector<Diagnostic>> errors_;
};

}  // namespace

std::vector<Diagnostic> with_proven_remedies(std::vector<Diagnostic> diagnostics, const config::Node& flags,
                                             const Trial& trial) {
  RemedyProver prover(diagnostics, flags, trial);
  for (Diagnostic& each : diagnostics) {
    if (each.severity == Severity::Error) each.remedies = prover.proven(each.remedies);
  }
  return diagnostics;
}

Trial book_trial(const std::optional<InputFile>& file, const Work& work) {
  return [file, work](const config::Node& flags, Diagnostics& diagnostics) {
    book::Spec spec = read_spec(file, flags, diagnostics);
    spec.contents.is_trial = true;
    for_each_printing(
        spec, work, diagnostics,
        [&](const Printing&, const book::Book& book, Diagnostics& found) { typeset(book, work, found); });
  };
}

}  // namespace gridpress::app
