#include "api/pictures.h"

#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "app/book/archive.h"
#include "app/export/exporter.h"
#include "config/values.h"

namespace gridpress::api {
namespace {

app::ExportOptions export_options(const Json& request) {
  const auto field = [&](const char* name) {
    const Json& value = request.at(name);
    return config::Node{.type = config::Node::Type::Scalar,
                        .place = {name},
                        .key = name,
                        .text = value.is_string() ? value.get<std::string>() : value.dump()};
  };
  app::ExportOptions options;
  if (request.contains("subject")) options.subject = config::read_enum<app::Subject>(field("subject"));
  if (options.subject == app::Subject::Listing) return options;
  if (request.contains("format")) options.format = config::read_enum<app::PictureFormat>(field("format"));
  if (request.contains("dpi")) options.dpi = config::read_integer(field("dpi"), app::kResolutions);
  options.transparent = request.value("transparent", false);
  return options;
}

}  // namespace

Json export_pictures(Designer& designer, FileStore& files, const Json& request, const Work& work) {
  std::vector<app::ArchivedFile> pictures;
  app::Exporter exporter(export_options(request), work, [&](const std::string& path, std::string bytes) {
    const std::size_t start = path.rfind('/') + 1;
    pictures.push_back({path.substr(0, start), path.substr(start), std::move(bytes)});
  });
  designer.for_each_printing(request, work, std::bind_front(&app::Exporter::add, &exporter));
  exporter.finish();
  return files.put(app::zipped(pictures));
}

Json grid_picture(Designer& designer, FileStore& files, const Json& request, const Work& work) {
  std::string png;
  designer.with_previewed(request, work, [&](const book::Book& book, const app::Edition& edition) {
    png = app::grid_png(book, edition.pages, request.at("number"), request.value("answer", false));
  });
  return files.put(std::move(png));
}

}  // namespace gridpress::api
