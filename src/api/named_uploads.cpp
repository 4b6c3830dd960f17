#include "api/named_uploads.h"

#include <memory>
#include <string_view>
#include <utility>

#include "base/strings.h"
#include "config/tree.h"

namespace gridpress::api {
namespace {

void take_named(const config::Node& node, Uploads& taken);

void take(const InputFile& file, Uploads& taken) {
  const std::string& name = file.name();
  if (!file.exists() || taken.contains(name)) return;
  taken[name] = file.read();
  Diagnostics told_by_the_preview;
  if (config::is_yaml_name(name)) take_named(config::load_tree(file, told_by_the_preview), taken);
}

void take_named(const config::Node& node, Uploads& taken) {
  for (const config::Node& child : node.children) take_named(child, taken);
  if (!node.is_scalar()) return;
  take(node.origin->beside(node.text), taken);
  for (const std::string_view item : split(node.text, ','))
    take(node.origin->beside(std::string(trim(item))), taken);
}

}  // namespace

Uploads named_uploads(Uploads uploads, const std::string& config) {
  Uploads taken;
  take(InputFile::uploaded(config, std::make_shared<const Uploads>(std::move(uploads))), taken);
  return taken;
}

}  // namespace gridpress::api
