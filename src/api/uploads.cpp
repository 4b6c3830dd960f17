#include "api/uploads.h"

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "api/problems.h"
#include "app/book/archive.h"
#include "formats/class_list/class_list.h"

namespace gridpress::api {
namespace {

InputFile upload_named(FileStore& files, const Json& request) {
  const Bytes upload = files.find(request.at("id"));
  if (!upload) throw Error(Failure::BadInput, {}, "this file is no longer here", "open it again");
  return InputFile::in_memory(request.value("name", "sudoku.yaml"), *upload);
}

Json read_pasted_class(const std::string& text) {
  Diagnostics diagnostics;
  Json names = Json::array();
  bool has_levels = false;
  for (const formats::Pupil& pupil :
       formats::read_class_list(InputFile::in_memory("class list", text), {}, diagnostics)) {
    names.push_back(pupil.name);
    has_levels = has_levels || pupil.level;
  }
  return {{"names", names}, {"levels", has_levels}, {"problems", problems_json(diagnostics.all())}};
}

}  // namespace

Json open_text(FileStore& files, const Json& request, const Work&) {
  return read_text_file(upload_named(files, request));
}

Json unpack_design(FileStore& files, const Json& request, const Work&) {
  std::vector<app::ArchivedFile> all = app::unzipped(upload_named(files, request));
  const auto is_design = [](const app::ArchivedFile& file) {
    return ('/' + file.folder).find("/design/") != std::string::npos;
  };
  if (std::ranges::any_of(all, is_design)) std::erase_if(all, std::not_fn(is_design));
  Json ids = Json::object();
  for (app::ArchivedFile& file : all) {
    // macOS adds a hidden twin of each file.
    if (!file.name.empty() && !file.name.starts_with('.')) ids[file.name] = files.put(std::move(file.bytes));
  }
  return ids;
}

Json read_class(FileStore& files, const Json& request, const Work&) {
  if (request.contains("text")) return read_pasted_class(request.at("text"));
  Diagnostics diagnostics;
  const std::vector<std::string> wanted = request.value("columns", Json::array());
  const formats::ClassList list =
      formats::inspect_class_list(upload_named(files, request), wanted, diagnostics);
  Json pupils = Json::array();
  for (const formats::Pupil& pupil : list.pupils)
    pupils.push_back({{"name", pupil.name},
                      {"level", pupil.level ? name_of(*pupil.level) : ""},
                      {"size", pupil.size ? std::to_string(*pupil.size) : ""},
                      {"language", pupil.language},
                      {"line", pupil.place.line}});
  Json columns = Json::array();
  for (const auto& [index, heading, sample] : list.columns)
    columns.push_back({{"index", index}, {"heading", heading}, {"sample", sample}});
  return {{"pupils", pupils},
          {"columns", columns},
          {"chosen", list.name_columns},
          {"problems", problems_json(diagnostics.all())}};
}

Json missing_uploads(FileStore& files, const Json& request, const Work&) {
  Json missing = Json::array();
  for (const Json& id : request.at("ids")) {
    if (!files.find(id)) missing.push_back(id);
  }
  return missing;
}

}  // namespace gridpress::api
