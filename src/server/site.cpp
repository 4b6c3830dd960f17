#include "server/site.h"

#include <filesystem>

#include "platform/input_file.h"
#include "platform/resources.h"

namespace gridpress::server {

std::map<std::string, Asset> read_site() {
  const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                 {".css", "text/css; charset=utf-8"},
                                                 {".js", "text/javascript; charset=utf-8"},
                                                 {".svg", "image/svg+xml"},
                                                 {".ttf", "font/ttf"}};
  std::map<std::string, Asset> site;
  const auto add_folder = [&](const std::string& folder, const std::string& prefix) {
    for (const std::string& name : list_resources(folder)) {
      const auto type = types.find(std::filesystem::path(name).extension());
      if (type == types.end()) continue;
      site[prefix + name] = {type->second,
                             std::make_shared<const std::string>(resource(folder + name).read())};
    }
  };
  add_folder("browser/", "/");
  add_folder("fonts/", "/fonts/");
  for (const char* page :
       {"/", "/play", "/helper", "/designer/designer.html", "/player/play.html", "/helper/helper.html"})
    site[page] = site.at("/served/index.html");
  return site;
}

}  // namespace gridpress::server
