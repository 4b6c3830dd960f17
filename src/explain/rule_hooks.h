#pragma once

#include <string>

#include "explain/wording.h"

// A rule called NAME is put in words by these texts of a catalogue:
//
//   rules.NAME           its paragraph on the rules page
//   rules.brief_NAME     all the rules in one sentence, with {each} and {houses} as in rules.brief
//
// Unless it brings techniques, whose evidence has its own words (explain/rule_evidence.h), it also needs
//
//   technique.NAME.name  the name of the step that narrows one constraint
//   technique.NAME.idea  how that works
//   step.NAME            why it holds, with the constraint's {cells} and {value}, and the {digits} that fit
//   nudge.NAME           where to look, with a {house} that the constraint touches
namespace gridpress::explain {

struct RuleKeys {
  std::string paragraph;
  std::string one_line{};  ///< Without one, the paragraph follows the sentence on houses.
  /// The end of the key for a section's opener, in place of that for easy classic puzzles.
  std::string advice{};
};

/// For a rule whose texts on the rules page and the worksheet have other keys. Rules with the same
/// paragraph are told as one.
class NamesItsTexts {
 public:
  virtual RuleKeys keys() const = 0;
  /// Further placeholders of the paragraph and the sentence.
  virtual text::Arguments arguments(const Wording&) const { return {}; }

 protected:
  ~NamesItsTexts() = default;
};

}  // namespace gridpress::explain
