#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "api/designer.h"
#include "api/file_store.h"
#include "api/job.h"

namespace gridpress::api {

/// All that the pages can ask of the engine. A carrier brings requests and files here and takes the
/// replies back; how, and on which threads, is its own affair. Threads may share it.
class Api {
 public:
  explicit Api(FileStore& files);

  std::vector<std::string> job_names() const;

  /// Runs a job on the calling thread. The reply is {result} or, whatever went wrong, {problems}.
  Json answer(const std::string& job, const Json& request, const Work& work);

 private:
  Designer designer_;
  std::map<std::string, Job> jobs_;
};

}  // namespace gridpress::api
