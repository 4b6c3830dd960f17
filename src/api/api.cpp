#include "api/api.h"

#include <functional>
#include <new>
#include <nlohmann/json.hpp>
#include <utility>

#include "api/about.h"
#include "api/form.h"
#include "api/pictures.h"
#include "api/problems.h"
#include "api/puzzles.h"
#include "api/uploads.h"

namespace gridpress::api {

Api::Api(FileStore& files)
    : designer_(files),
      jobs_{{"form", describe_form},
            {"words", describe_words},
            {"english", english_texts},
            {"sample", draw_sample},
            {"open", std::bind_front(open_text, std::ref(files))},
            {"unpack", std::bind_front(unpack_design, std::ref(files))},
            {"missing", std::bind_front(missing_uploads, std::ref(files))},
            {"edit", edit_draft},
            {"class", std::bind_front(read_class, std::ref(files))},
            {"preview", std::bind_front(&Designer::preview, &designer_)},
            {"build", std::bind_front(&Designer::build, &designer_)},
            {"print", std::bind_front(&Designer::print, &designer_)},
            {"archive", std::bind_front(&Designer::archive, &designer_)},
            {"export", std::bind_front(export_pictures, std::ref(designer_), std::ref(files))},
            {"picture", std::bind_front(grid_picture, std::ref(designer_), std::ref(files))},
            {"setup", describe_puzzles},
            {"deal", deal_puzzle},
            {"read", read_pasted_puzzle},
            {"play", prepare_game},
            {"position", study_position},
            {"about", describe_program},
            {"signature", compute_signature}} {}

std::vector<std::string> Api::job_names() const {
  std::vector<std::string> names;
  for (const auto& job : jobs_) names.push_back(job.first);
  return names;
}

Json Api::answer(const std::string& job, const Json& request, const Work& work) {
  if (!jobs_.contains(job)) return refusal({{{}, "there is no job `" + job + '`', "load the page again"}});
  try {
    Json result = jobs_.at(job)(request, work);
    return {{"result", std::move(result)}};
  } catch (const Error& error) {
    return refusal(error.diagnostics());
  } catch (const Json::exception& error) {
    return refusal({{{}, std::string("the request is malformed: ") + error.what(), "load the page again"}});
  } catch (const std::bad_alloc&) {
    return refusal({{{}, "out of memory", "ask for fewer puzzles or smaller images"}});
  } catch (const std::exception& error) {
    return refusal({{{}, error.what(), "this is a fault in gridpress; please report it"}});
  }
}

}  // namespace gridpress::api
