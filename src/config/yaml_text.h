#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "platform/input_file.h"

namespace gridpress::config {

/// The lines of a YAML file. The usual typing slips are reported and then mended in a copy, so that
/// parsing goes on and finds the file's other problems too. Lines count from 0, as in yaml-cpp.
class YamlText {
 public:
  YamlText(const InputFile& file, Diagnostics& diagnostics);

  std::string joined() const;
  Place place(int line) const;

  /// Whether something like ` #2` stands there, which reads as part of a title but is a comment.
  bool hash_follows(int line, std::size_t column) const;

  /// Reports the parser's complaint about a line in users' words. True if it is worth parsing again.
  bool mend(int line, const std::string& complaint, Diagnostics& diagnostics);

 private:
  void mend_layout(int line, Diagnostics& diagnostics);
  bool quote_value(int line, Diagnostics& diagnostics);

  std::string name_;
  std::vector<std::string> typed_;
  std::vector<std::string> mended_;
  int repairs_ = 0;
};

}  // namespace gridpress::config
