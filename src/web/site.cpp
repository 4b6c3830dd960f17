#include "web/site.h"

#include <filesystem>

#include "base/input_file.h"
#include "base/resources.h"

namespace gridpress::web {

std::map<std::string, Asset> read_site() {
  const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                 {".css", "text/css; charset=utf-8"},
                                                 {".js", "text/javascript; charset=utf-8"},
                                                 {".svg", "image/svg+xml"},
                                                 {".ttf", "font/ttf"}};
  std::map<std::string, Asset> site;
  const auto add_folder = [&](const std::filesystem::path& folder, const std::string& prefix) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      const auto type = types.find(entry.path().extension());
      if (type == types.end()) continue;
      site[prefix + entry.path().lexically_relative(folder).generic_string()] = {
          type->second, std::make_shared<const std::string>(InputFile::on_disk(entry).read())};
    }
  };
  add_folder(resource_path("templates/web"), "/");
  add_folder(resource_path("fonts"), "/fonts/");
  site["/"] = site.at("/designer/designer.html");
  site["/play"] = site.at("/player/play.html");
  site["/helper"] = site.at("/helper/helper.html");
  return site;
}

}  // namespace gridpress::web
